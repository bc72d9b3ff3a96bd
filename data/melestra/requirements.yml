- name: Heavy weapons
  attribute: Strength
  minimum: 13
  text: Anyone weaker may be able to lift such a weapon, but cannot fight with it to any purpose.

- name: Hermetic spells
  attribute: Intelligence
  minimum: 13
  text: Hermetic magic is a learned art. Below this score you cannot cast it at all.
