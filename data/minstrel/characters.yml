- name: Commoner
  kind: Person
  level: 1
  hp: 10
  dodge: 10
  deflect: 0
  diffuse: 0
  star: 1
  initiative: 0
  speed: 10
  attack: 0
  ranged_attack: 0
  weapon: Spear
  damage: 1d8
  critical: 3
  scores: {strength: 10, dexterity: 10, agility: 10, vitality: 10, intelligence: 10, wisdom: 10, charisma: 10, allure: 10, sense: 10}
  text: |
    A farmer or a carter, holding the spear that hangs over the door. There are always more of them.
  skills: |
    [[Farming]] 10, [[Haggling]] 6, [[Awareness]] 3
  wants: |
    To get the harvest in, and to be left alone.
  tactics: |
    Will not fight alone. In a crowd, commoners surround one foe, and all run when the third of them falls.

- name: Recruit
  kind: Person
  level: 1
  hp: 19
  dodge: 10
  deflect: 0
  diffuse: 0
  star: 1
  initiative: 0
  speed: 10
  attack: 2
  ranged_attack: 0
  weapon: Fists
  damage: 1d3+2
  critical: 2
  scores: {strength: 14, dexterity: 10, agility: 10, vitality: 12, intelligence: 10, wisdom: 10, charisma: 10, allure: 10, sense: 10}
  text: |
    A first-level [[Warrior]] with the [[Drilled]] power, off duty and out of armour. On duty, with a [[Spear]] and a [[Mail Shirt]], the recruit has damage 1d8+2 (critical ×3), Dodge 5 and Defense 4/2.
  skills: |
    [[Athletics]] 6, [[Carousing]] 6, [[Awareness]] 6
  wants: |
    To be taken for a veteran.
  tactics: |
    Swings first, and remembers to call for help only at half Hit Points.

- name: Cutpurse
  kind: Person
  level: 2
  hp: 12
  dodge: 13
  deflect: 0
  diffuse: 1
  star: 2
  initiative: 2
  speed: 10
  attack: 2
  ranged_attack: 0
  weapon: Dagger
  damage: 1d4+2
  critical: 3
  scores: {strength: 9, dexterity: 15, agility: 15, vitality: 9, intelligence: 11, wisdom: 9, charisma: 12, allure: 10, sense: 12}
  text: |
    A thin face in a quilted coat, already looking at something else. Knows every roof and drain in the quarter.
  skills: |
    [[Sleight of Hand]] 8, [[Stealth]] 9, [[Climbing]] 7
  wants: |
    To pay off someone much worse by the end of the week.
  tactics: |
    Fights only when cornered, and then only for long enough to Withdraw. Surrenders readily and sells what they know.

- name: Wolf
  kind: Beast
  level: 2
  hp: 11
  dodge: 13
  deflect: 0
  diffuse: 1
  star: 2
  initiative: 3
  speed: 16
  attack: 3
  ranged_attack: 0
  weapon: Bite
  damage: 1d6+1
  critical: 2
  scores: {strength: 12, dexterity: 8, agility: 16, vitality: 12, intelligence: 3, wisdom: 12, charisma: 6, allure: 10, sense: 18}
  text: |
    Seldom seen until the fourth day of being followed. A pack is 1d4+3 strong.
  skills: |
    [[Tracking]] 10, [[Stealth]] 8, [[Awareness]] 8
  wants: |
    The mule, rather than you.
  tactics: |
    Two feint while a third comes from behind. Anyone bitten makes a Star save with Strength at DC 12 or falls [[Prone]]. The pack leaves when one of them dies.

- name: Brigand
  kind: Person
  level: 3
  hp: 16
  dodge: 11
  deflect: 0
  diffuse: 2
  star: 3
  initiative: 1
  speed: 10
  attack: 2
  ranged_attack: 4
  ranged: true
  weapon: Shortbow
  damage: 1d6+1
  critical: 3
  scores: {strength: 12, dexterity: 13, agility: 12, vitality: 11, intelligence: 10, wisdom: 9, charisma: 10, allure: 9, sense: 12}
  text: |
    A soldier whose war ended without pay. Wears hardened leather, and carries a [[Hatchet]] (1d6+1, critical ×3) for close work.
  skills: |
    [[Stealth]] 8, [[Intimidation]] 7, [[Foraging]] 6
  wants: |
    Your purse, without anyone getting hurt; a pardon, if one were offered.
  tactics: |
    One talks in the road while the others Wait in cover with arrows nocked. They scatter if the talker falls.

- name: Restless Corpse
  kind: Undead
  level: 3
  hp: 18
  dodge: 6
  deflect: 0
  diffuse: 2
  star: 3
  initiative: -2
  speed: 6
  attack: 2
  ranged_attack: 0
  weapon: Cold hands
  damage: 1d6+2
  critical: 2
  scores: {strength: 15, dexterity: 6, agility: 4, vitality: 14, intelligence: 2, wisdom: 4, charisma: 1, allure: 1, sense: 8}
  text: |
    Someone buried badly, still going about the last thing that they meant to do. It has no Mana, does not breathe, and cannot be [[Poisoned]], [[Bleeding]], [[Charmed]] or [[Frightened]].
  skills: |
    [[Wrestling]] 4
  wants: |
    To finish one errand. [[Theology]] at DC 16 reveals which.
  tactics: |
    Ignores anyone who is not in its way. A hit also leaves the target [[Grappled]]. At 0 HP it drops, and rises at the next dusk unless burned or given a funeral.

- name: Hedge Witch
  kind: Person
  level: 5
  hp: 14
  dodge: 10
  deflect: 0
  diffuse: 1
  star: 5
  initiative: 0
  speed: 9
  attack: 0
  ranged_attack: 2
  mana: 7
  weapon: Staff
  damage: 1d6
  critical: 2
  scores: {strength: 8, dexterity: 11, agility: 10, vitality: 12, intelligence: 14, wisdom: 16, charisma: 12, allure: 9, sense: 13}
  text: |
    Midwife, bonesetter and the first to be blamed. She casts [[Close the Wound]], [[Briar Snare]], [[Ground Mist]], [[Wasp Cloud]] and [[Draw the Venom]], with a Spell DC of 13 + the spell’s level.
  skills: |
    [[Wild Lore]] 9, [[Medicine]] 6, [[Insight]] 12
  wants: |
    An apprentice, before it is too late.
  tactics: |
    Raises mist, tangles the path and is gone. Those who hurt her find that no door in the valley opens to them.

- name: Knight
  kind: Person
  level: 5
  hp: 21
  dodge: 5
  deflect: 7
  diffuse: 3
  star: 5
  initiative: 0
  speed: 8
  attack: 6
  ranged_attack: 0
  weapon: Sword
  damage: 1d8+4
  critical: 2
  scores: {strength: 16, dexterity: 11, agility: 10, vitality: 14, intelligence: 10, wisdom: 10, charisma: 12, allure: 11, sense: 10}
  text: |
    Twenty years of training inside [[Plate]], behind a [[Round Shield]]. A match for any one peasant, and well aware that peasants do not come in ones.
  skills: |
    [[Horse-riding]] 9, [[Etiquette]] 7, [[Wrestling]] 6
  wants: |
    To keep an oath that has become inconvenient.
  tactics: |
    Holds a bridge or a doorway where only one foe can come at a time. Gives quarter, and expects it.

- name: Bear
  kind: Beast
  level: 6
  hp: 30
  dodge: 9
  deflect: 0
  diffuse: 2
  star: 6
  initiative: 0
  speed: 14
  attack: 5
  ranged_attack: 0
  weapon: Claws
  damage: 1d8+5
  critical: 2
  scores: {strength: 21, dexterity: 6, agility: 10, vitality: 19, intelligence: 3, wisdom: 11, charisma: 6, allure: 10, sense: 15}
  text: |
    A quarter of a ton of appetite and short sight. It rears and roars for one whole round before it charges, and anyone who backs away in that time is let go.
  skills: |
    [[Wrestling]] 6, [[Climbing]] 6, [[Awareness]] 7
  wants: |
    Your rations, or you further from its cubs.
  tactics: |
    Mauls whoever hurt it last, and leaves the fallen alone. Runs from fire, or at 10 HP.

- name: Barrow Shade
  kind: Undead
  level: 8
  hp: 16
  dodge: 15
  deflect: 6
  diffuse: 0
  star: 8
  initiative: 3
  speed: 12
  attack: 7
  ranged_attack: 0
  weapon: Chill touch
  damage: 1d6+1
  critical: 2
  scores: {strength: 3, dexterity: 12, agility: 16, vitality: 10, intelligence: 12, wisdom: 14, charisma: 16, allure: 4, sense: 14}
  text: |
    A cold outline in the shape of someone once important. Small blows pass through it, and it passes through anything but iron. In sunlight or a Luminaire’s light its Deflect is 0. It has no Mana and no body to poison, grapple or bleed.
  skills: |
    [[History]] 12, [[Stealth]] 12
  wants: |
    The return of one thing taken from its grave.
  tactics: |
    Its touch ignores Defense, and the victim makes a Star save with Wisdom at DC 16 or is [[Frightened]] for the scene. It goes for whoever carries the stolen thing.

- name: Magician of the Tower
  kind: Person
  level: 10
  hp: 11
  dodge: 10
  deflect: 0
  diffuse: 0
  star: 10
  initiative: 0
  speed: 10
  attack: 0
  ranged_attack: 0
  mana: 14
  weapon: Fists
  damage: 1d3
  critical: 2
  scores: {strength: 9, dexterity: 12, agility: 10, vitality: 10, intelligence: 19, wisdom: 13, charisma: 11, allure: 9, sense: 10}
  text: |
    A tenth-level [[Magician]] who has never thrown a punch. Casts [[Scorn]], [[Glass Mantle]], [[Leaden Eyes]], [[Cinderburst]], [[Step Between]] and [[Puppet Strings]], with a Spell DC of 14 + the spell’s level.
  skills: |
    [[Arcana]] 14, [[Mathematics]] 11, [[History]] 9
  wants: |
    A book that somebody else owns, and no interruptions.
  tactics: |
    Never knowingly comes within 10 paces of an armed person. Opens with Puppet Strings on the strongest foe, and leaves by Step Between at the first scratch.

- name: Gate Warden
  kind: Construct
  level: 12
  hp: 40
  dodge: 5
  deflect: 8
  diffuse: 4
  star: 12
  initiative: -2
  speed: 6
  attack: 10
  ranged_attack: 0
  weapon: Stone fists
  damage: 2d6+6
  critical: 2
  scores: {strength: 23, dexterity: 6, agility: 5, vitality: 20, intelligence: 4, wisdom: 10, charisma: 1, allure: 8, sense: 12}
  text: |
    Three paces of carved granite, told long ago to let nobody pass. It has no Mana, never heals, and is proof against poison, sleep and anything that works on a mind. [[Masonry]] at DC 20 finds an old crack, which anyone can then strike at −4 to hit, against Defense 4/2.
  skills: |
    [[Awareness]] 10, [[Wrestling]] 8
  wants: |
    To obey the exact words of its order, which are cut above the gate.
  tactics: |
    Never goes more than 20 paces from its post. Anyone that it hits is thrown 3 paces and lands [[Prone]].

- name: Sworn Blade
  kind: Person
  level: 14
  hp: 24
  dodge: 18
  deflect: 0
  diffuse: 2
  star: 14
  initiative: 5
  speed: 10
  attack: 14
  ranged_attack: 4
  attacks: 2
  weapon: Rapier
  damage: 1d6+6
  critical: 3
  scores: {strength: 12, dexterity: 20, agility: 18, vitality: 13, intelligence: 12, wisdom: 12, charisma: 14, allure: 13, sense: 15}
  text: |
    A great house’s answer to awkward people: grey, courteous and the survivor of forty duels. Once a round, as a reaction, strikes back at a foe whose melee attack has missed.
  skills: |
    [[Insight]] 14, [[Etiquette]] 12, [[Acrobatics]] 12
  wants: |
    To retire, which the house will not allow.
  tactics: |
    Issues a challenge, names a time, and disarms before killing. Against plate, takes an aimed blow at −10 for 5 more damage.

- name: Crag Wyrm
  kind: Beast
  level: 17
  hp: 60
  dodge: 9
  deflect: 8
  diffuse: 4
  star: 17
  initiative: 2
  speed: 14
  attack: 14
  ranged_attack: 0
  weapon: Jaws
  damage: 2d8+6
  critical: 2
  scores: {strength: 32, dexterity: 6, agility: 12, vitality: 26, intelligence: 9, wisdom: 14, charisma: 14, allure: 12, sense: 20}
  text: |
    Twenty paces of slate-coloured patience, easily mistaken for a ridge. A company that fights it in the open will die. When it draws breath it bares its throat, and until its next turn attacks from the front meet Defense 2/2.
  skills: |
    [[Awareness]] 14, [[Stealth]] 12, [[Climbing]] 18
  wants: |
    One ox a month, as was agreed with someone’s great-grandmother.
  tactics: |
    Bites, or spends an action drawing breath. On its next turn it scalds everything within 10 paces in front of it for 6d6 damage; a Star save with Agility at DC 26 halves that. Bargains at 20 HP.
