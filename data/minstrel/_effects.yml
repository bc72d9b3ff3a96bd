# What a race, a power or a piece of armour may change through `effects`, and how the book names it.
attack: AtK
ranged_attack: rAtK
dodge: Dodge
deflect: Deflect
diffuse: Diffuse
star: Star
initiative: Initiative
speed: Speed
melee_damage: melee damage
ranged_damage: ranged damage
unarmed_damage: damage with fists
attacks: melee attack each Attack action
ranged_attacks: ranged attack each Attack action
mana: maximum Mana
mana_recovery: Mana recovered each day
deva: maximum Deva
casting: to casting rolls
spell_dc: Spell DC
healing: HP healed each night
