title: Languages
singular: Language
origin: source
fields:
  spoken: {type: text, required: true, label: Spoken in}
columns: [spoken]
