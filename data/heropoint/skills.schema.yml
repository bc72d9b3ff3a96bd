title: Skills
singular: Skill
origin: supplement
fields:
  kind: {choices: [Weapon, Physical, Practical, Learned, Social], required: true}
  primary: {ref: attributes, required: true, back: Primary for}
  secondary: {ref: attributes, required: true, back: Secondary for}
columns: [kind, primary, secondary]
filters: [kind, primary]
order: [kind, name]
group: kind
