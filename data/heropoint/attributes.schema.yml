title: Attributes
singular: Attribute
fields:
  short: {type: text, required: true, label: Short form}
  measures: {type: text, required: true}
columns: [short, measures]
