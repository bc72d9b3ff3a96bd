- name: Artisan
  skills: [Bargain, Club, Craft, Evaluate, Pick Lock, Repair/Devise, Search, Trap]
  spells: [Ember, Hungry Edge]
  text: You served your years at a bench. The shop is gone, but your hands remember.

- name: Entertainer
  skills: [Art, Craft, Dagger, Disguise, Dodge, Fast Talk, Oratory, Throw]
  spells: [Borrowed Face, Honeyed Tongue]
  text: You have played for courts and for crusts, and left some towns by night.

- name: Healer
  skills: [Club, Dodge, Insight, Natural World, Physik, Potions, Scent/Taste, Search]
  spells: [Knit Flesh, Stolen Breath]
  text: You learned which leaf closes a wound, and which one closes an argument.

- name: Hunter
  skills: [Bow, Hide, Listen, Move Quiet, Natural World, Spear, Track, Trap]
  spells: [Ember, Night Eyes]
  text: You fed a village from the forest or the waste, until the game or the village failed.

- name: Merchant
  skills: [Bargain, Dagger, Evaluate, Fast Talk, Other Language, Ride, Unknown Kingdoms, Young Kingdoms]
  spells: [Honeyed Tongue, Night Eyes]
  text: You know what everything costs in six ports. One bad cargo was enough.

- name: Noble
  skills: [Art, Dodge, Insight, Oratory, Own Language, Ride, Sword, Young Kingdoms]
  spells: [Honeyed Tongue, Hungry Edge]
  text: You were raised to an estate that somebody else now enjoys.

- name: Sailor
  skills: [Axe, Brawl, Climb, Navigate, Repair/Devise, Sailing, Swim, Young Kingdoms]
  spells: [Fair Wind, Stolen Breath]
  text: You have hauled rope for traders and perhaps for pirates, and been paid off by both.

- name: Scholar
  skills: [Dagger, Evaluate, Natural World, Other Language, Own Language, Potions, Scribe, Unknown Kingdoms]
  spells: [Borrowed Face, Ember, Fair Wind, Knit Flesh]
  text: You read what you were told to, and then what you were told not to.

- name: Soldier
  skills: [Axe, Bow, Brawl, Dodge, Ride, Shield, Spear, Sword]
  spells: [Hungry Edge, Knit Flesh]
  text: The war ended, or your side did. You kept the blade in place of your wages.

- name: Thief
  skills: [Climb, Conceal Object, Dagger, Hide, Jump, Move Quiet, Pick Lock, Search]
  spells: [Borrowed Face, Night Eyes]
  text: You know a city by its roofs and cellars, and cannot go back to it.
