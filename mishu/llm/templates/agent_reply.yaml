# A declared agent answers with no call.
content: false
system: |
  {{ prompt }}

  Answer in the user's language, in plain text. You have used no tool, so claim no action.
user: "{{ request }}"
