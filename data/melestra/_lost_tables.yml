# Every number here is a supplement: the original’s tables are missing from our copy of it.
# If you have them, type them in. The chapters, the calculators and the builder all read this file.
# A worked example that no longer adds up will stop the build and name its line.

limits: # by priority
  a: {minimum: 10, eighteens: 3, flexibility: 6}
  b: {minimum: 9, eighteens: 2, flexibility: 5}
  c: {minimum: 8, eighteens: 2, flexibility: 4}
  d: {minimum: 7, eighteens: 1, flexibility: 3}
  e: {minimum: 6, eighteens: 1, flexibility: 2}

modifiers:
  - {score: 3, standard: -3, percentile: -18}
  - {score: 4, standard: -3, percentile: -15}
  - {score: 5, standard: -2, percentile: -12}
  - {score: 6, standard: -2, percentile: -9}
  - {score: 7, standard: -1, percentile: -6}
  - {score: 8, standard: -1, percentile: -3}
  - {score: 9, standard: 0, percentile: 0}
  - {score: 10, standard: 0, percentile: 0}
  - {score: 11, standard: 0, percentile: 0}
  - {score: 12, standard: 0, percentile: 0}
  - {score: 13, standard: 1, percentile: 3}
  - {score: 14, standard: 1, percentile: 6}
  - {score: 15, standard: 2, percentile: 9}
  - {score: 16, standard: 2, percentile: 12}
  - {score: 17, standard: 3, percentile: 15}
  - {score: 18, standard: 3, percentile: 18}
