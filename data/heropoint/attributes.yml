- name: Strength
  short: Str
  measures: Muscle
  origin: &origin {default: source, measures: supplement, text: supplement}
  text: What you can lift, haul or force open, and the weight behind your blows.

- name: Intelligence
  short: Int
  measures: Reason and memory
  origin: *origin
  text: How quickly you learn, how much you recall and how well you work a problem through.

- name: Willpower
  short: Will
  measures: Resolve
  origin: *origin
  text: Your nerve under threat and your hold over others. It also adds to a priest’s prayers.

- name: Constitution
  short: Con
  measures: Hardiness
  origin: *origin
  text: How well you bear injury, sickness and a long march. It adds to your wounds.

- name: Dexterity
  short: Dex
  measures: Agility and touch
  origin: *origin
  text: Balance, quick feet and steady fingers.

- name: Alertness
  short: Alt
  measures: Awareness
  origin: *origin
  text: What you notice, and how soon you act on it.
