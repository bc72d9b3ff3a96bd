# A schema is optional. This one catches typing mistakes and puts Touch before Near before Far.
fields:
  oil: {type: integer, required: true, min: 1}
  reach: {choices: [Touch, Near, Far]}
  requires: {ref: charms, many: true, prerequisite: true}
