- name: Axe
  kind: Weapon
  primary: Strength
  secondary: Constitution
  text: Fight with a hatchet, a battle-axe or anything else that chops.

- name: Bow
  kind: Weapon
  primary: Dexterity
  secondary: Alertness
  text: Shoot a bow or a crossbow, and keep it in working order.

- name: Brawling
  kind: Weapon
  primary: Strength
  secondary: Dexterity
  text: Punch, wrestle and make use of the furniture.

- name: Dagger
  kind: Weapon
  primary: Dexterity
  secondary: Alertness
  origin: {default: supplement, kind: source}
  text: Fight with a knife at close quarters, or throw one.

- name: Longsword
  kind: Weapon
  primary: Dexterity
  secondary: Strength
  origin: {default: supplement, kind: source}
  text: Cut, thrust and parry with a long blade.

- name: Mace
  kind: Weapon
  primary: Strength
  secondary: Willpower
  text: Fight with a club, a hammer or a mace.

- name: Spear
  kind: Weapon
  primary: Strength
  secondary: Alertness
  text: Keep an enemy at the far end of a spear or a staff.

- name: Athletics
  kind: Physical
  primary: Strength
  secondary: Dexterity
  text: Climb, jump, swim and sprint.

- name: Dodge
  kind: Physical
  primary: Dexterity
  secondary: Alertness
  text: Get out of the way of a blow, a missile or a falling roof.

- name: Endurance
  kind: Physical
  primary: Constitution
  secondary: Willpower
  text: March all night, go hungry, or throw off a fever.

- name: Riding
  kind: Physical
  primary: Dexterity
  secondary: Willpower
  text: Stay on a mount, get the best from it and care for it.

- name: Stealth
  kind: Physical
  primary: Dexterity
  secondary: Alertness
  text: Hide, and move without being seen or heard.

- name: Craft
  kind: Practical
  primary: Dexterity
  secondary: Intelligence
  text: Make and mend the goods of one trade, which you name when you first train.

- name: Healing
  kind: Practical
  primary: Intelligence
  secondary: Dexterity
  text: Stop bleeding, set a bone and recognise a sickness.

- name: Locks
  kind: Practical
  primary: Dexterity
  secondary: Intelligence
  text: Open a lock without its key, or disarm a trap.

- name: Observation
  kind: Practical
  primary: Alertness
  secondary: Intelligence
  text: Search a room, keep a watch or see through a disguise.

- name: Survival
  kind: Practical
  primary: Alertness
  secondary: Constitution
  text: Find food, shelter and a trail in wild country.

- name: Languages
  kind: Learned
  primary: Intelligence
  secondary: Alertness
  text: Follow foreign speech and puzzle out old writing.

- name: Lore
  kind: Learned
  primary: Intelligence
  secondary: Willpower
  text: Recall history, law and legend.

- name: Theology
  kind: Learned
  primary: Willpower
  secondary: Intelligence
  text: Know the gods and their rites, and say a prayer under pressure.

- name: Bargaining
  kind: Social
  primary: Intelligence
  secondary: Willpower
  text: Know what a thing is worth, and pay less.

- name: Deception
  kind: Social
  primary: Intelligence
  secondary: Alertness
  text: Lie, bluff or pass for someone else.

- name: Leadership
  kind: Social
  primary: Willpower
  secondary: Intelligence
  text: Give an order that is obeyed, or steady the frightened.

- name: Persuasion
  kind: Social
  primary: Willpower
  secondary: Alertness
  text: Bring someone round by charm or argument.
