title: Requirements
singular: Requirement
origin: source
fields:
  attribute: {ref: attributes, required: true, back: Needed for}
  minimum: {type: integer, required: true, min: 3, max: 18, label: Least score}
columns: [attribute, minimum]
