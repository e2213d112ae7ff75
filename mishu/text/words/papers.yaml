# Identity documents. Each is named as in concepts.yaml, whose synonyms and signs count too.
kinds: [身份证, 护照, 驾驶证, 户口本]
# More words that make a file's name one.
names: [idcard, shenfenzheng, sfz, huzhao, 社保卡, 社会保障卡, 通行证, 居住证, 台胞证, 回乡证,
        social security card, residence permit, green card]
# These name one only if the file is a picture or a PDF.
weak_names: [id]
# More sets of words that are printed on one.
signs:
  - [居民身份证, 签发机关]
  - [护照, 国籍, 出生]
  - [护照号, 签发]
  - [passport, date of birth]
  - [driver, license, dob]
  - [driving, licence, date of birth]
  - [identity card, date of birth]
  - [社会保障卡, 社会保障号码]
  - [常住人口登记卡]
  - [通行证, 签发机关]
# Anyone can have an address at these, so sharing one says nothing about a company.
public_domains: [163.com, 126.com, yeah.net, 188.com, qq.com, foxmail.com, sina.com, sina.cn, sohu.com,
                 aliyun.com, 139.com, 189.cn, wo.cn, 21cn.com, tom.com, gmail.com, googlemail.com,
                 outlook.com, hotmail.com, hotmail.co.uk, live.com, live.cn, msn.com, yahoo.com,
                 yahoo.co.uk, yahoo.co.jp, icloud.com, me.com, aol.com, proton.me, protonmail.com,
                 gmx.com, gmx.de, web.de, mail.com, mail.ru, yandex.com, yandex.ru, zoho.com,
                 fastmail.com, naver.com]
