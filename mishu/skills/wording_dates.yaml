# The days that a time was taken for, after its words in an echo.
dates_one: {zh: "（{day}）", en: " ({day})"}
dates_between: {zh: "（{first}至{last}）", en: " ({first} to {last})"}
dates_up_to: {zh: "（截至{last}）", en: " (up to {last})"}
