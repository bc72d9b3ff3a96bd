title: Traits
singular: Trait
origin: supplement
fields:
  kind: {choices: [Asset, Complication], required: true}
  size: {choices: [Free, Minor, Major], required: true}
  when: {type: text, required: true, label: Counts when}
columns: [kind, size, when]
filters: [kind, size]
order: [kind, size, name]
group: kind
