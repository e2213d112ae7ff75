"""Questions over the rows of a table: totals, counts, averages, the largest, and look-ups.

`layout` finds the tables in a text, and `cells` reads their figures and dates. `marks` tells what
each word of a question is to a table, `filters` and `questions` make a query of that, and `tallies`
works it out. `mishu.skills.rows` words the answer.
"""

from mishu.text.tables.layout import Column, Table, tables
from mishu.text.tables.questions import Asked, Query, read_question

__all__ = ["Asked", "Column", "Query", "Table", "read_question", "tables"]
