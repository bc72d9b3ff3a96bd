title: Attributes
singular: Attribute
origin: source
fields:
  summary: {type: text, required: true, label: In a word}
  governs: {type: text, many: true, required: true}
  saves: {type: text, label: Saving throws}
  magic: text
  modifies: {type: text, many: true, hidden: true} # Rolls that take the standard modifier.
columns: [summary, governs]
