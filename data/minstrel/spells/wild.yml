- name: Close the Wound
  form: Wild
  level: 1
  time: Action
  range: Touch
  duration: Instant
  resist: None
  heals: true
  text: |
    You press moss, mud or a bare palm to a fresh hurt, and it draws shut, leaving a greenish scar. The target regains 2d4 Hit Points, but no more than it has lost in the past hour.

- name: Briar Snare
  form: Wild
  level: 1
  time: Action
  range: 20 paces
  duration: 1 minute
  resist: Agility
  text: |
    Whatever grows within 2 paces of a point puts out thorns and takes hold. Each creature there saves or is [[Grappled]], and loses 1 Hit Point for every failed try at breaking free. One who asks the briars’ pardon and drops their weapon is let go. It fails on bare stone or boards.

- name: Beast Speech
  form: Wild
  level: 1
  time: Action
  range: Self
  duration: 10 minutes
  resist: None
  text: |
    You and animals understand one another. They know smells, food, fear and what passed by since yesterday. They cannot count beyond three, and expect to be paid.

- name: Ground Mist
  form: Wild
  level: 1
  time: Action
  range: 30 paces
  duration: 10 minutes
  resist: None
  text: |
    Fog rises to twice your height within 8 paces of a point. Nobody sees further than 1 pace in it. A strong wind clears it in a round.

- name: Hailstone
  form: Wild
  level: 1
  time: Action
  range: 30 paces
  duration: Instant
  resist: Dodge
  text: |
    One fist of ice drops from a clear sky or a ceiling, for 1d6+2 damage. Cover is no help unless it is overhead.

- name: Draw the Venom
  form: Wild
  level: 2
  time: 1 minute
  range: Touch
  duration: Instant
  resist: None
  heals: true
  text: |
    You suck a poison or a natural sickness out of someone and spit it on the ground as a black bead. They are no longer [[Poisoned]] and regain 1d4 Hit Points. The bead, swallowed, is one dose of the same.

- name: Wasp Cloud
  form: Wild
  level: 2
  time: Action
  range: 20 paces
  duration: 3 rounds
  resist: Vitality
  text: |
    Wasps find every gap in one creature’s armour. At the start of each of its turns it takes 1d4 damage, ignoring Defense, and saves or takes −4 on attack and casting rolls that turn. Smoke or water ends the spell.

- name: Boar’s Hide
  form: Wild
  level: 2
  time: Action
  range: Touch
  duration: 1 hour
  resist: None
  defense_effect: true
  text: |
    The target’s skin thickens and sprouts bristles. It gains 2 Diffuse, needs no save against cold weather, and takes −2 on Allure checks.

- name: Share the Breath
  form: Wild
  level: 2
  time: 1 minute
  range: Touch
  duration: Instant
  resist: None
  text: |
    You breathe into another’s mouth and pass them up to 4 of your Mana, on top of the cost of casting. You cannot give what would take you below 0, nor fill them past their maximum.

- name: Otter’s Gift
  form: Wild
  level: 3
  time: 1 minute
  range: Touch
  duration: 1 hour
  resist: None
  text: |
    Up to six creatures breathe water, swim at their full Speed and feel no chill from it. Each craves raw fish for a day.

- name: Shouldering Wind
  form: Wild
  level: 3
  time: Action
  range: 15 paces
  duration: Instant
  resist: Strength
  text: |
    A gust 3 paces wide roars out from you. Everything in its path takes 2d6 damage and is thrown 5 paces and [[Prone]]; a save avoids all but half the damage. It puts out fires and clears fog.

- name: Trade Tracks
  form: Wild
  level: 3
  time: 1 minute
  range: Self
  duration: 8 hours
  resist: None
  text: |
    You and up to eight companions trade tracks with the nearest animals. You leave the prints and scent of deer or foxes, and they leave yours, wherever they happen to be going. Only [[Wild Lore]] at DC 20 sees through it.

- name: Wear the Pelt
  form: Wild
  level: 4
  time: Action
  range: Self
  duration: 1 hour
  resist: None
  text: |
    You become a natural animal, from a wren to a [[Bear]], whose fur or feather you carry. You take its Dodge, Defense, Speed, AtK and damage, and keep your own mind and Hit Points. You cannot speak or cast.

- name: Steam and Stone
  form: Wild
  level: 4
  time: 1 hour
  range: Touch
  duration: Instant
  resist: None
  heals: true
  text: |
    Up to six people sit with you in steam and darkness. Each regains 2d6 Hit Points and is no longer [[Weary]]. Any of them, you included, whose Mana is below 0 returns to 0.

- name: Ask the Stones
  form: Wild
  level: 4
  time: 10 minutes
  range: Touch
  duration: Three questions
  resist: None
  text: |
    A boulder, a wall or a cave answers three questions about what has happened in its presence. It remembers ten thousand years, and is vague about anything that took less than an hour.

- name: Call the Bolt
  form: Wild
  level: 5
  time: Action
  range: 100 paces
  duration: Instant
  resist: Agility
  text: |
    Choose a point under open sky. Lightning strikes the tallest thing within 3 paces of it for 5d6 damage, ignoring Deflect, or half with a save. It splits a tree or a mast outright. During a storm it deals 7d6.

- name: Hungry Ground
  form: Wild
  level: 5
  time: Action
  range: 30 paces
  duration: 10 minutes
  resist: Strength
  text: |
    Earth within 4 paces of a point turns to bog. Each creature there saves or sinks to the waist, [[Grappled]]. One that fails to break free three times is in to the neck, and [[Helpless]].

- name: Spring in the Blood
  form: Wild
  level: 6
  time: 10 minutes
  range: Touch
  duration: Instant
  resist: None
  heals: true
  text: |
    The target regains all its Hit Points, and a lost eye or limb buds and grows back over a week. It is ravenous, and [[Weary]] until it has eaten three days’ food.

- name: Root Road
  form: Wild
  level: 6
  time: 1 minute
  range: 30 leagues
  duration: Instant
  resist: None
  text: |
    You lead up to six companions down among the roots, and come up under any tree in range beneath which you have slept. The walk seems to take an hour, and it is best not to look aside.

- name: Turn the Weather
  form: Wild
  level: 7
  time: 1 hour
  range: 3 leagues
  duration: 1 day
  resist: None
  text: |
    You talk the sky into any weather that this land has known in this season, from flat calm to blizzard. It is borrowed: somewhere nearby gets the opposite.

- name: Wake the Wood
  form: Wild
  level: 8
  time: 1 minute
  range: 60 paces
  duration: 1 hour
  resist: None
  text: |
    Three great trees pull up their roots and do as you ask, acting on your turn. Each has the numbers of a [[Gate Warden]], but fire ignores its Defense. They root again wherever they stop.

- name: The Mountain Shrugs
  form: Wild
  level: 9
  time: 1 minute
  range: 300 paces
  duration: 1 minute
  resist: Agility
  text: |
    The earth heaves within 60 paces of a point. Walls fall, tunnels close and rivers change their beds. Those in the open save each round or fall [[Prone]]; those in or under a building take 8d6 damage once, or half with a save.
