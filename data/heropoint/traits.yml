- name: Early Riser
  kind: Asset
  size: Free
  when: Keeping watch, or acting just after you wake
  text: You are wide awake the moment your eyes open.

- name: Head for Heights
  kind: Asset
  size: Free
  when: Climbing or balancing above a long drop
  text: A ledge is only a narrow road.

- name: Honest Face
  kind: Asset
  size: Free
  when: Persuading someone you have just met
  text: Strangers tell you things, and ask you to mind their bags.

- name: Iron Stomach
  kind: Asset
  size: Free
  when: Resisting drink or spoiled food
  text: You have eaten worse, and asked for more.

- name: Sense of Direction
  kind: Asset
  size: Free
  when: Finding your way
  text: Underground or in fog, you can point to where you came in.

- name: Way with Animals
  kind: Asset
  size: Free
  when: Calming or riding a beast
  text: Other people’s dogs follow you home.

- name: Well Travelled
  kind: Asset
  size: Free
  when: Recalling the customs of a foreign place
  text: You grew up on the road, and know which hand to eat with.

- name: Keen Eyes
  kind: Asset
  size: Minor
  when: Spotting something distant or hidden
  text: You count the riders while your friends still see dust.

- name: Light Step
  kind: Asset
  size: Minor
  when: Moving without being heard
  text: You startle people without meaning to.

- name: Old Family
  kind: Asset
  size: Minor
  when: Dealing with officials and the well born
  text: Your name opens doors, though it pays no bills.

- name: Steady Hands
  kind: Asset
  size: Minor
  when: Doing fine work in haste or danger
  text: The worse things get, the less you shake.

- name: Weatherproof
  kind: Asset
  size: Minor
  when: Enduring cold, heat or hunger
  text: You sleep as well in a ditch as in a bed.

- name: Danger Sense
  kind: Asset
  size: Major
  when: Noticing an ambush or a trap in time
  text: The back of your neck has never yet been wrong.

- name: Fearless
  kind: Asset
  size: Major
  when: Standing firm against terror or threats
  text: You know what fear is, having seen it in others.

- name: Perfect Memory
  kind: Asset
  size: Major
  when: Recalling anything that you once saw, heard or read
  text: A page glanced at is a page kept.

- name: Born Leader
  kind: Asset
  size: Major
  when: Rallying or commanding people who are on your side
  text: When things go wrong, heads turn your way.

- name: Bad Liar
  kind: Complication
  size: Free
  when: Telling a direct lie
  text: Your ears go red.

- name: Heavy Sleeper
  kind: Complication
  size: Free
  when: Noticing anything while you sleep
  text: You once slept through a barn fire, in the barn.

- name: Outlandish Accent
  kind: Complication
  size: Free
  when: Bargaining, or passing for a local
  text: Prices rise when you open your mouth.

- name: Seasick
  kind: Complication
  size: Free
  when: Doing anything aboard a boat
  text: A ferry is enough.

- name: Squeamish
  kind: Complication
  size: Free
  when: Treating a wound
  text: You can bear anyone’s troubles, so long as they do not bleed.

- name: Hot Temper
  kind: Complication
  size: Minor
  when: Keeping your head when you are mocked or crossed
  text: You are always sorry afterwards.

- name: Ill Repute
  kind: Complication
  size: Minor
  when: Winning the trust of anyone who knows your name
  text: The story is not even true, or not all of it.

- name: Old Injury
  kind: Complication
  size: Minor
  when: Running, jumping or climbing
  text: The knee mended, after a fashion.

- name: Short Sight
  kind: Complication
  size: Minor
  when: Seeing or shooting beyond ten paces
  text: You know your friends by their walk.

- name: Afraid of the Dark
  kind: Complication
  size: Minor
  when: Doing anything without a light
  text: Something was there, once.

- name: Hunted
  kind: Complication
  size: Major
  when: Going unrecognised in any settlement
  text: Someone powerful has put your likeness in every inn, and their agents will come.

- name: Sickly
  kind: Complication
  size: Major
  when: Resisting disease, poison or exhaustion
  text: Whatever is going round, you have it first.

- name: One Hand
  kind: Complication
  size: Major
  when: Doing anything that is usually done with two
  text: You have your own ways with buckles and knots, but a rope ladder is another matter.

- name: Oathbound
  kind: Complication
  size: Major
  when: Doing anything that goes against your sworn duty
  text: Agree the oath with the Narrator. It should cost you something in most adventures.
