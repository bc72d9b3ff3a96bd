title: Races
singular: Race
fields:
  strength: {type: integer, required: true, label: Str}
  intelligence: {type: integer, required: true, label: Int}
  willpower: {type: integer, required: true, label: Will}
  constitution: {type: integer, required: true, label: Con}
  dexterity: {type: integer, required: true, label: Dex}
  alertness: {type: integer, required: true, label: Alt}
  wounds: {type: integer, required: true, min: 1, label: Base wounds}
columns: [strength, intelligence, willpower, constitution, dexterity, alertness, wounds]
