# What an LLM is told beside each skill's description.
skills:
  drive.search: "`file` holds the whole description, with whose it is, its version and its type."
  drive.ask: Only where the user names or points at a file. Also to count, rank or look up a sheet's rows.
  drive.total: "`rows` says which rows or invoices count. Invoices are `topic` where mail is named, and otherwise `file`."
  drive.save: "`dest` is the drive folder."
