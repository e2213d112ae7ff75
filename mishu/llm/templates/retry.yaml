# Follows a reply that could not be used. Its `system` is not sent.
content: false
system: ""
user: |
  That reply cannot be used: {{ problem }}
  Reply again with the corrected JSON object and nothing else.
