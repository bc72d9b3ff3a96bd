title: Personas
singular: Persona
origin: supplement
fields:
  approach: {type: text, required: true}
  bonus: {type: integer, required: true, min: 0, label: Bonus to each skill}
  skills: {ref: skills, many: true, required: true, back: Raised by persona}
columns: [approach, bonus, skills]
