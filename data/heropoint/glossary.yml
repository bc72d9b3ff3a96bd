- name: Asset
  aliases: [assets]
  text: A trait that works in your favour.
- name: Attribute point
  aliases: [attribute points]
  text: What a designed youngster buys attributes with. It cannot be used for anything else.
- name: Breather point
  aliases: [breather points]
  text: One of a small reserve that every character has besides their stamina, and that is counted apart from it.
- name: Complication
  aliases: [complications]
  text: A trait that makes your life harder.
- name: Hero Point
  aliases: [Hero Points]
  text: Experience, as a currency. It buys skills, stamina, and spell or prayer points, and adventurers also use it up in the course of an adventure.
- name: Narrator
  origin: supplement
  text: This edition’s word for the person who runs the game.
- name: Pool
  text: The Hero Points that stand for your life so far, and that you have yet to roll for.
- name: Prowess
  text: How much of a thing an attribute gives you, such as sheer lifting power. Three more points mean twice as much.
- name: Stamina
  text: Your staying power. It starts at half your wounds, rounded up, and you can buy more.
- name: Wounds
  origin: supplement
  text: How much injury you can take. It is your race’s base wounds plus your Constitution.
- name: Yield
  text: The Hero Points that one past adventure leaves you to train with.
- name: Youngster
  text: A character with a body, traits and a first training, but no adventures behind them.
