- name: Lure of Chaos
  id: chaos
  force: Chaos
  magic: true
  origin: source
  text: |
    You reach for power and will settle the bill later. If your [[POW]] allows magic, take
    starting spells from your occupation. Each one draws you further toward Chaos.

- name: Absolution of Law
  id: law
  force: Law
  magic: false
  points: 3
  bonus: 10
  skills: [Evaluate, Repair/Devise]
  origin: &side {default: source, magic: supplement, points: supplement, bonus: supplement, skills: supplement}
  text: You renounce Chaos and what it offers.

- name: Harmony of Balance
  id: balance
  force: Balance
  magic: false
  points: 3
  bonus: 10
  skills: [Insight, Natural World]
  origin: *side
  text: You refuse to side with either Law or Chaos.
