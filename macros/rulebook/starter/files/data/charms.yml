- name: Glimmer
  oil: 1
  reach: Touch
  text: A pebble or a button shines like a candle for 1d4 hours.

- name: False Dawn
  oil: 3
  reach: Far
  requires: Glimmer
  text: The east turns grey for a minute, and whatever fears the sun runs for cover.

- name: Moth Post
  oil: 2
  reach: Far
  requires: Glimmer
  text: A moth carries ten words to anyone who holds a [[Glimmer]] of yours.

- name: Warm Hands
  oil: 1
  reach: Near
  text: Everyone in your lantern's light shakes off the cold, and adds 1 to their next test.
