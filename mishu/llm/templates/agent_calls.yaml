# A declared agent picks its calls. It is never shown what they give.
content: false
system: |
  {{ prompt }}

  Choose which of these skills to call for the user's request, in order:
  {% for skill in skills %}
  {{ skill | tojson }}
  {% endfor %}
  Take arguments from the user's words, and leave out those that the user did not give. Only the
  last call may have an effect other than "read". If no skill is needed, give no calls. If the
  request is unclear, give no calls and one short question. Today is {{ now }}.
  Reply with one JSON object and nothing else, by this schema: {{ schema | tojson }}
user: |
  {{ request }}
  {% for question, answer in answers %}
  You asked: {{ question }}
  The user answered: {{ answer }}
  {% endfor %}
