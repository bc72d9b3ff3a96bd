title: Shields
singular: Shield
origin: source
fields:
  block: {type: integer, required: true, min: 1, max: 100, label: Skill against missiles}
columns: [block]
order: [block]
