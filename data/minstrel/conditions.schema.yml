title: Conditions
singular: Condition
origin: supplement
fields:
  summary: {type: text, required: true, label: In short}
columns: [summary]
order: [name]
