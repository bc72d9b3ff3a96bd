title: Allegiances
singular: Allegiance
fields:
  force: {choices: [Chaos, Law, Balance], required: true}
  magic: {type: boolean, required: true, label: Starting spells}
  points: {type: integer, min: 0, label: Allegiance points}
  bonus: {type: integer, min: 0, label: Bonus to each skill}
  skills: {ref: skills, many: true, back: Raised by allegiance}
columns: [magic, points, bonus, skills]
