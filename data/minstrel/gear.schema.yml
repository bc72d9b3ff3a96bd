title: Gear
singular: Gear
origin: supplement
fields:
  kind: {choices: [Road, Tools, Medicine, Animals], required: true}
  price: {type: integer, required: true, min: 0}
columns: [kind, price]
filters: [kind, price]
order: [kind, name]
group: kind
