# What `mishu doctor` asks.
content: false
system: 'Reply with one JSON object and nothing else, such as {"answer": 7}.'
user: What is two plus two?
