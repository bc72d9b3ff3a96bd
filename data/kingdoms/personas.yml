- name: Forceful
  approach: Strength and physical prowess
  bonus: 15
  skills: [Brawl, Climb, Dodge, Jump, Ride, Swim]
  origin: &persona {default: supplement, approach: source}
  text: A locked door is a question of how hard you hit it.

- name: Adept
  approach: Method, craft and know-how
  bonus: 15
  skills: [Craft, Evaluate, Natural World, Physik, Pick Lock, Repair/Devise]
  origin: *persona
  text: A locked door is a mechanism, and you know how mechanisms work.

- name: Cunning
  approach: Wits and trickery
  bonus: 15
  skills: [Conceal Object, Disguise, Fast Talk, Hide, Move Quiet, Search]
  origin: *persona
  text: A locked door has a key, and its keeper will not miss it for hours.

- name: Commanding
  approach: Winning others over and directing the work
  bonus: 15
  skills: [Art, Bargain, Insight, Listen, Oratory, Young Kingdoms]
  origin: *persona
  text: A locked door will be opened by three people who think that it was their idea.
