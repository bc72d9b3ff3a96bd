title: Priorities
singular: Priority
origin: source
fields:
  total: {type: integer, required: true, min: 21, max: 126, label: Fixed total}
  rolls: {type: integer, required: true, min: 7, max: 20}
  dice: {type: integer, required: true, min: 3, max: 10, label: Dice a roll}
columns: [total, rolls, dice]
order: [name]
