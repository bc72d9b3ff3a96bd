attributes:
  points: 6
  costs:
    - {score: -2, cost: -3}
    - {score: -1, cost: -1}
    - {score: 0, cost: 0}
    - {score: 1, cost: 1}
    - {score: 2, cost: 3}
    - {score: 3, cost: 6}
  doubling: 3
  # Supplement.
  dice: 2d6
  rolled:
    - {low: 2, high: 2, score: -2}
    - {low: 3, high: 3, score: -1}
    - {low: 4, high: 5, score: 0}
    - {low: 6, high: 7, score: 1}
    - {low: 8, high: 10, score: 2}
    - {low: 11, high: 12, score: 3}

traits:
  weights: {Free: 1, Minor: 2, Major: 4}
  least: 1
  most: 5
  surplus_for_a_point: 4
  # Ruling.
  assets_must_be_paid_for: true

training:
  starting_points: 10
  starting_limit: 2
  first_level_times: 2
  # Rulings.
  stamina_cost: 1
  magic_point_cost: 1

health:
  breather: 5

magic:
  free_categories: 3
  spells_a_level: 2
  prayers: 5

getting_older:
  dice: 2d6
  risk_a_point: 1
  # Rulings.
  most_owed: 10
  adventuring_minimum: 10

# Supplement.
checks:
  dice: 2d8
  targets: {Easy: 7, Ordinary: 10, Hard: 13, Formidable: 16, Heroic: 20}
