title: Spell categories
singular: Spell category
origin: supplement
fields:
  primary: {ref: attributes, required: true, back: Primary for spells of}
  secondary: {ref: attributes, required: true, back: Secondary for spells of}
columns: [primary, secondary]
