resources:
  file:
    find: drive.find
    search: drive.search
    read: drive.ask
    words: drive_words
    account: drive
    title: {zh: 云盘, en: Drive}
    placed_by: '文件夹|目录|盘[里上中]|[存改传][过的了]|修改|\b(?:folders?|saved|stored|uploaded|modified|edited|changed)\b'
    named_by: file
    detail: detail
    place: folder
    link: drive.share
    fields: [file, detail, folder]
  folder: {find: drive.find_folder}
skills:
  drive.search: {of: file, tests: true, verb: search, answering: drive.ask, looks_up: true}
  drive.list: {lists: file}
  drive.ask: {of: file, verb: read, answering: drive.ask, in_hand: drive.ask, looks_up: true, personal: true}
  drive.total:
    of: file
    tests: true
    in_hand: drive.total
    explains: [quantity]
    sets: &invoices
      named: '^(?!.*(?:表|台账|明细|清单|汇总|登记|对账单|xls|csv|\b(?:excel|\w*sheets?|register|log|tracker|ledger|list|workbook)\b)).*(?:票|收据|单据|账单|\b(?:invoices?|receipts?|bills|tickets)\b)'
      generic: '(?:电子)?(?:发票|票据|票|收据|单据|账单)|[几两]?[张份封]|\b(?:e-?)?(?:invoices?|receipts?|bills?|pdfs?)\b'
      pointing: '[这那][些几]|它们|上面|以上|刚才|\b(?:these|those|them|above)\b'
  drive.compare:
    of: file
    in_hand: drive.compare
    explains: [quantity, negation]  # 不同
    sets:
      versions: true
      generic: '(?:最近|最新|最后|前后|新旧)?的?(?:[两几][个份]?(?:版本|版|稿)|两[个份])|(?:最新|[上前][一个]{0,2}|[这新旧老原])(?:版本|版|稿|份)|最新的?|之前的?|原来的?|\b(?:(?:last|latest) )?(?:two|both)\b|\b(?:versions?|drafts|previous|earlier|latest|original|last one)\b(?! ?\d)'
      pointing: '[这那](?:[两俩]个?$|俩)|它们|\b(?:these|those|them)\b'
  drive.expenses: {of: file, in_hand: drive.expenses, sets: {<<: *invoices, named: '^'}}
  drive.save: {of: mail, keeps: true, in_hand: drive.save}
  drive.move: {of: file, verb: move, in_hand: drive.save}
  drive.copy: {of: file, copies: true, in_hand: drive.save}
  drive.rename: {of: file}
  drive.mkdir: {}
  drive.delete: {of: file, verb: delete}
  drive.share: {of: file, then_sends: true, takes: [to, address, body, gist]}
  drive.minutes: {of: file, digests: true}
slots:
  file: {kind: free, pool: file, means: a drive file; one value for each file, echo: {zh: "{}", en: "{}"}}
  detail: {kind: free, means: more about that file, echo: {zh: "{}", en: "{}"}}
  folder: {kind: place, pool: folder, means: "the drive folder to look in, to list, or to create in", echo: {zh: "在{}里", en: "in {}"}}
  column: {pool: column, means: the heading of the column to add up}
  rows: {kind: free, explains: [negation, quantity, time], means: which rows of the sheet to add up}
titles:
  drive.compare: {zh: 对比版本, en: Compare the versions}
  drive.expenses: {zh: 做报销明细表, en: Make the expense sheet}
  drive.search: {zh: 查找文件, en: Search the drive}
  drive.find: {zh: 查找文件, en: Find the file}
  drive.find_folder: {zh: 查找文件夹, en: Find the folder}
  drive.list: {zh: 查看文件夹, en: List the folder}
  drive.ask: {zh: 读文件, en: Read the file}
  drive.minutes: {zh: 整理纪要, en: Write the minutes}
  drive.save: {zh: 把附件存到云盘, en: Save the attachments to the drive}
  drive.move: {zh: 移动文件, en: Move the file}
  drive.copy: {zh: 复制文件, en: Copy the file}
  drive.rename: {zh: 给文件改名, en: Rename the file}
  drive.mkdir: {zh: 新建文件夹, en: Make a folder}
  drive.delete: {zh: 删除文件, en: Delete the file}
  drive.share: {zh: 生成分享链接, en: Make a share link}
  drive.put_back: {zh: 恢复文件, en: Put the file back}
  drive.total: {zh: 合计, en: Add up the column}
