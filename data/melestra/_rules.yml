# What the original states about scores and dice. What it lost is in _lost_tables.yml.
scores: {lowest: 3, highest: 18}
die: 6
dice_kept: 3
