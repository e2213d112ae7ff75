# Words by which a later passage changes an earlier one.
[改为, 改成, 改按, 调整为, 调整至, 调整到, 调为, 变更, 修改, 修订, 更正, 提高到, 提高至, 降为, 降至, 降到, 上调, 下调,
 增至, 减至, 延至, 延长至, 作废, 废止, 取消, 免除, 不再, 为准, 补充协议, 补充条款,
 amend, amends, amended, amendment, addendum, changed, changes to, revised, replaced, replaces, superseded, supersedes,
 instead, no longer, increased, raised, reduced, lowered, extended, waived, deleted, corrected, notwithstanding, is now]
