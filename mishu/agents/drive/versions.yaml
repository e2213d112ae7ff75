# What marks a version in a file's name. Regular expressions for folded text.
numbered: '(?<![a-z])(?:v|ver|version|rev|r|draft)[ .]?\d+(?:\.\d+)*|第?[\d一二三四五六七八九十]+[版稿]|\(\d\d?\)'
dated: '(?:19|20)\d\d[-. 年]?\d\d?[-. 月]?\d\d?日?(?!\d)|(?<!\d)(?:19|20)\d\d(?!\d)[年版]?|(?<!\d)[01]\d[0-3]\d(?!\d)'
earlier: '[旧老原]版?本?$|[旧老原]版|初稿|初版|草稿|草案|原稿|原件|\b(?:old|original|draft|previous|prev)\b'
later: '新版?$|最新版?|新版|最终版?|终[版稿]|定稿|(?:修改|修订|更新|签署|盖章|签字|法务)(?:版|稿|后)?\)?$|副本|\b(?:new|final|revised|updated|amended|signed|redlined?|latest|copy|clean)\b'
# In a request, not a name: the last version is wanted.
newest: '\b(?:newest|latest|most recent|current|last)\W+(?:draft|version|revision)\b|(?:最新|最后)的?那?一?个?[版稿]'
