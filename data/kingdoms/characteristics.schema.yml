title: Characteristics
singular: Characteristic
origin: ruling
fields:
  summary: {type: text, required: true, label: Measures}
columns: [summary]
