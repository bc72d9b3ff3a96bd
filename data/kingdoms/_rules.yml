# The numbers that a table might change.
characteristics:
  dice: 2
  die: 6
  plus: 6
  lowest: 3
  highest: 21
  moves: 3
  untouched_balance: 3 # Balance points for neither moving nor trading.

magic:
  least_pow: 16
  chaos_a_spell: 1

trading:
  cost: 2
  luck_times: 5
  luck_runs_out: 99 # This roll or higher.
  chaos_a_try: 1

skill_points: 300
bronzes_under: 10
literacy_divisor: 2
critical_percent: 5

combat:
  initiative_die: 6
  action_step: 5
  last_count: 1
  least_block: 50
  defence_step: 20

experience: {die: 10}
training: {int_times: 3, die: 6, weeks: 3, limit: 80}
research: {int_times: 4, die: 10, weeks: 13, limit: 80} # Three months.
