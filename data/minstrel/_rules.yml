# Every number that a table might change. Chapters, calculators and the builder all read it here.

attributes:
  lowest: 1
  highest: 50
  dice: 3
  sides: 6
  bonus_above: 10
  penalty_below: 8
  points_per_step: 2
  spheres_per_point: 12

creation:
  skills: 6
  studied_skills: 2
  skill_spheres: 8
  silver: 120

levels:
  highest: 18
  hit_points: [6, 12, 18]
  major_powers: [4, 8, 12, 16]
  experience: 3  # The next level costs this much, plus the current level.

hit_points:
  base: 8
  class_die: 4
  death: -5
  stabilise_dc: 12
  hours_to_wake: 1d4
  least_healing: 1
  complete_rest: 2

dodge:
  base: 10
  dexterity_divisor: 4
  minimum: 5
  percent_kept: {none: 100, mobile: 100, skirmish: 50, heavy: 20}

attacks:
  least_damage: 1
  too_weak: -2
  long_range: -4
  aim_per_damage: 2
  unarmed: fists

mana:
  casting_dc: 10
  casting_cost: 1
  least_recovery: 1
  complete_rest: 2
  hourly_slide: 1

burnout:
  mana: -10
  penalty: -2
  casting_cost: 3

deva:
  base: 5
  per_wisdom_bonus: 5

spells:
  highest_level: 9
  save_dc: 10
  study_silver: 20  # For each level of the spell.

skills:
  highest_rank: 18
  ranks_per_tier: 6
  spheres_per_rank:
    observed: [1, 4, 8]
    instructed: [2, 6, 14]
    studied: [4, 12, 24]
  # A kind that is missing here cannot be tried until it has been introduced.
  not_introduced: {observed: -2, instructed: -4}

# What the sheet applies while a condition is ticked. The parts that depend on the moment, such as
# Prone's Dodge, are left to the player. `d20` is every roll, and a percent is what is kept.
conditions:
  blinded: {attack: -4, dodge: -4, speed_percent: 50}
  frightened: {attack: -2, casting: -2, check: -2}
  grappled: {casting: -4, dodge: -2, speed_percent: 0}
  helpless: {dodge_percent: 0, speed_percent: 0}
  poisoned: {attack: -2, casting: -2, check: -2, healing_percent: 0}
  prone: {melee_attack: -2, speed_percent: 25}
  slowed: {dodge: -2, speed_percent: 50}
  unconscious: {dodge_percent: 0, speed_percent: 0}
  unready: {dodge: -4}
  weary: {d20: -1, speed: -2}

# Powers that change a rule for good, where `effects` would only add to a statistic.
powers:
  banked-embers: {hours_per_slide: 4}
  hard-as-nails: {stabilise: +4}
  magpie: {untrained_observed: 0, untrained_instructed: 0}
  well-read: {untrained_studied: 0}

# Numbers that the chapters quote and that players apply for themselves.
by_hand:
  difficulties: {Trivial: 4, Easy: 8, Ordinary: 12, Hard: 16, Formidable: 20, Heroic: 25, Legendary: 30}
  help: +2
  to_hit:
    foe_beside: -2
    dim_light: -2
    knockout: -4
    disarm: -4
  dodge:
    guard: +4
    cover: +4
    outnumbered: -2
  casting:
    foe_beside: -2
