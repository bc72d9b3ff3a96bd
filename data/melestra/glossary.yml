- name: Armor Class
  text: How hard you are to hit. [[Dexterity]] affects it.
- name: Attack Rating
  text: How well you attack. It takes the [[standard modifier]] of [[Strength]] in melee, and of [[Dexterity]] at range.
- name: Attribute
  text: One of the seven basic capabilities that every character has, measured by a [[score]].
- name: Attribute check
  text: A roll that tests an [[attribute]] directly.
- name: Fatigue check
  text: A roll to keep going when tired. Spellcasters use [[Willpower]], and everyone else [[Constitution]].
- name: Fixed total
  text: The points that you share among your attributes if you choose not to roll. Your [[priority]] sets it.
- name: Flexibility
  text: How many points you may shift from one attribute to another after rolling. The [[fixed total]] method has none, and needs none.
- name: Hit Points
  text: How much harm you can take before you fall. Rolls for them take the [[standard modifier]] of [[Constitution]].
- name: Initiative
  text: The roll that decides who acts first. It takes the [[standard modifier]] of [[Dexterity]].
- name: Minimum score
  text: The lowest that any attribute may be set when you spend a [[fixed total]].
- name: Percentile modifier
  text: The rarer of a score’s two modifiers, for d100 tables that grade success and failure finely.
- name: Priority
  aliases: [Rating]
  text: How much weight you give to attributes when making a character, from A (most) to E (least).
- name: Requirement
  text: The least [[score]] at which an ability or an option opens to you.
- name: Saving throw
  text: A roll to escape or withstand a danger or a special attack.
- name: Score
  text: The number that measures an [[attribute]]. Higher is better.
- name: Standard modifier
  text: What a [[score]] adds to, or takes from, the actions that its attribute governs.
- name: Talent check
  text: A roll to use a talent, such as Persuasion. Each talent rests on an [[attribute]].
