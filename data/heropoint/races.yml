- name: Barbarian
  strength: +1
  intelligence: -1
  willpower: -1
  constitution: 0
  dexterity: -1
  alertness: +1
  wounds: 15
  origin: &origin {default: source, wounds: supplement, text: supplement}
  text: >-
    Strong, watchful and very hard to put down. No race takes more wounds, and none is less suited to book learning and prayer together.

- name: Dwarf
  strength: +1
  intelligence: -1
  willpower: 0
  constitution: +1
  dexterity: -2
  alertness: 0
  wounds: 11
  origin: *origin
  text: >-
    Strong and enduring, but slow of foot. A dwarf does best with an axe or a mace, which ask little of Dexterity.

- name: Grey Elf
  strength: -1
  intelligence: +1
  willpower: 0
  constitution: -2
  dexterity: 0
  alertness: +1
  wounds: 10
  origin: *origin
  text: >-
    The scholar among elves: clever, observant and frail. A natural wizard.

- name: High Elf
  strength: -1
  intelligence: 0
  willpower: 0
  constitution: -2
  dexterity: +1
  alertness: +1
  wounds: 10
  origin: *origin
  text: >-
    Quick of hand and eye, and easily hurt. A high elf would rather use a bow than be reached.

- name: Sylvan Elf
  strength: -1
  intelligence: -1
  willpower: +1
  constitution: -1
  dexterity: 0
  alertness: +1
  wounds: 10
  origin: *origin
  text: >-
    The hardiest of the elves, resolute and alert. A good scout, and a good priest.

- name: Gnome
  strength: -2
  intelligence: +1
  willpower: -1
  constitution: +1
  dexterity: +1
  alertness: -1
  wounds: 7
  origin: *origin
  text: >-
    Small, ingenious and deft, and apt to miss what is happening behind them. Locks and crafts come easily.

- name: Hobbit
  strength: -3
  intelligence: -1
  willpower: +1
  constitution: 0
  dexterity: +1
  alertness: +1
  wounds: 6
  origin: *origin
  text: >-
    Half as strong as a human, but nimble, sharp-eyed and stubborn. A hobbit lives by not being noticed.

- name: Human
  strength: 0
  intelligence: 0
  willpower: 0
  constitution: 0
  dexterity: 0
  alertness: 0
  wounds: 11
  origin: *origin
  text: >-
    The measure of all the others. Humans alone lose nothing overall by their race.
