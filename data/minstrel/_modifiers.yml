# Numbers that more than one chapter quotes, and that players apply by hand.
# Those that the calculators and the builder work with are in _rules.yml.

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
