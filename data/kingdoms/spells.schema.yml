title: Spells
singular: Spell
origin: supplement
fields:
  range: {choices: [Self, Touch, Sight], required: true}
  lasts: {type: text, required: true}
columns: [range, lasts]
order: [name]
