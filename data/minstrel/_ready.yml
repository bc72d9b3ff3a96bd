# The ready characters, as the builder's own events. Scores are given before race.

brannoch:
  - choice: enter
    scores: {strength: 16, dexterity: 11, agility: 12, vitality: 14, intelligence: 9, wisdom: 12, charisma: 10, allure: 10, sense: 13}
  - {choice: race, race: dwarf}
  - {choice: class, class: warrior, class_dice: 10}
  - {choice: skills, skills: [athletics, awareness, intimidation, wrestling, blacksmithing, masonry]}
  - {choice: minor, power: drilled}
  - {choice: equipment, items: {mace: 1, dagger: 1, mail-shirt: 1, round-shield: 1, travellers-pack: 1, rations: 1, rope: 1}}

ilsabet:
  - choice: enter
    scores: {strength: 9, dexterity: 13, agility: 14, vitality: 13, intelligence: 16, wisdom: 12, charisma: 11, allure: 10, sense: 12}
  - {choice: race, race: elf}
  - {choice: class, class: magician, class_dice: 3}
  - {choice: skills, skills: [arcana, history, first-aid, awareness, searching, stealth]}
  - {choice: minor, power: deep-well}
  - {choice: spells, spells: [cinder-dart, glass-mantle, glaze, corpse-candle]}
  - {choice: equipment, items: {staff: 1, quilted-coat: 1, travellers-pack: 1, rations: 1, writing-case: 1, quicksilver-cordial: 1}}

oda:
  - choice: enter
    scores: {strength: 12, dexterity: 10, agility: 12, vitality: 13, intelligence: 11, wisdom: 16, charisma: 13, allure: 10, sense: 12}
  - {choice: race, race: human}
  - {choice: class, class: cleric, class_dice: 5}
  - {choice: skills, skills: [farming, insight, carousing, cooking, first-aid, persuasion, medicine, theology]}
  - {choice: minor, power: gentle-hands}
  - {choice: equipment, items: {spear: 1, hardened-leather: 1, buckler: 1, healers-bag: 1, holy-token: 1, lantern: 1, lamp-oil: 2, travellers-pack: 1, rations: 1}}

pim:
  - choice: enter
    scores: {strength: 10, dexterity: 15, agility: 16, vitality: 12, intelligence: 12, wisdom: 9, charisma: 13, allure: 10, sense: 12}
  - {choice: race, race: tallow}
  - {choice: class, class: knave, class_dice: 5}
  - {choice: skills, skills: [stealth, climbing, swimming, deception, lockpicking, sleight-of-hand]}
  - {choice: minor, power: low-blow}
  - {choice: equipment, items: {rapier: 1, dagger: 1, sling: 1, quilted-coat: 1, lockpicks: 1, travellers-pack: 1, rations: 1}}
