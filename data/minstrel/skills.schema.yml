title: Skills
singular: Skill
origin: supplement
fields:
  kind: {choices: [Observed, Instructed, Studied], required: true, label: Type}
  attribute: {choices: [Strength, Dexterity, Agility, Vitality, Intelligence, Wisdom, Charisma, Allure, Sense], required: true}
columns: [kind, attribute]
filters: [kind, attribute]
order: [kind, name]
group: kind
