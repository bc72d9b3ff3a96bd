- name: Air
  primary: Intelligence
  secondary: Dexterity
  text: >-
    Wind, weather and falling slowly. A master might start you on a gust that shuts doors, or a whisper carried across a valley.

- name: Earth
  primary: Intelligence
  secondary: Constitution
  text: >-
    Stone, soil and metal. First lessons are softening a path to mud, or feeling for the hollow behind a wall.

- name: Fire
  primary: Intelligence
  secondary: Willpower
  text: >-
    Flame, heat and light. Apprentices light a candle from across the room, and later learn to put it out.

- name: Water
  primary: Intelligence
  secondary: Constitution
  text: >-
    Rivers, mist and ice. You might begin by making a ditch fit to drink, or by raising a bank of fog.

- name: Illusion
  primary: Intelligence
  secondary: Alertness
  text: >-
    Sights and sounds that are not there, such as footsteps on the stairs or a face that is not quite yours.

- name: Mind
  primary: Intelligence
  secondary: Willpower
  text: >-
    Thought and feeling. Early spells make a sentry drowsy, or take the edge off a quarrel.

- name: Seeking
  primary: Intelligence
  secondary: Alertness
  text: >-
    Knowledge from afar: which way a lost thing lies, or whether a ring is enchanted.

- name: Warding
  primary: Intelligence
  secondary: Willpower
  text: >-
    Barriers and alarms, such as a chalk line that wakes you when it is crossed, or a door that stays shut.
