title: Occupations
singular: Occupation
origin: supplement
fields:
  skills: {ref: skills, many: true, required: true, back: Taught by}
  spells: {ref: spells, many: true, required: true, back: Open to}
columns: [skills, spells]
order: [name]
