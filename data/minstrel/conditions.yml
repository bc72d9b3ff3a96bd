- name: Bleeding
  summary: Lose 1 HP each turn.
  text: |
    You lose 1 HP at the end of each of your turns, whatever your Defense. It stops after five turns, or sooner with any healing, [[First Aid]], or an action spent binding your own wound.

- name: Blinded
  summary: −4 to attack and to Dodge; half Speed.
  text: |
    You cannot see. Take −4 on attack rolls and to Dodge, move at half Speed, and cast spells only on yourself or what you touch. Total darkness does this to anyone who needs light.

- name: Burning
  summary: 1d4 damage each turn.
  text: |
    You take 1d4 damage at the end of each of your turns, ignoring Defense. It ends when you or someone beside you spends an action on the flames, when you are soaked, or when the die shows 1.

- name: Charmed
  summary: You take the charmer for a friend.
  text: |
    You will not attack whoever charmed you, and they add 4 to checks to persuade or deceive you. It ends if they or their allies harm you. Afterwards you remember everything.

- name: Dazed
  summary: Move or act, not both; no reaction.
  text: |
    On your turn you may move or take an action, but not both. You have no reaction.

- name: Dying
  summary: Below 0 HP, and slipping.
  text: |
    You are [[Unconscious]], below 0 HP and not yet stable. At the start of each of your turns, roll d20 + your Vitality bonus against DC 12. Succeed and you are stable, and stop rolling; fail and you lose 1 HP. At −5 you are dead.

- name: Frightened
  summary: −2 to attack, cast and check; cannot approach.
  text: |
    While you can see or hear what frightens you, take −2 on attack rolls, casting rolls and checks, and you cannot move toward it.

- name: Grappled
  summary: Cannot move; −2 to Dodge; −4 to cast and to most attacks.
  text: |
    Your Speed is 0 and you take −2 to Dodge. Take −4 on casting rolls, and on attacks with anything but fists or a dagger. To break free, spend an action and win a [[Wrestling]] contest, or make that check against the DC of whatever holds you.

- name: Helpless
  summary: Dodge 0; melee hits are critical.
  text: |
    You cannot move, act or react, and your Dodge is 0, whatever else applies. Any melee hit on you is a critical hit. You can still make Star saves, except with Strength or Agility.

- name: Hidden
  summary: Foes do not know where you are.
  text: |
    You cannot be picked as a target, and those from whom you are hidden are [[Unready]] against your first attack. It ends when you attack, cast a spell, make a noise or step into plain view.

- name: Poisoned
  summary: −2 to attack, cast and check; no natural healing.
  text: |
    Take −2 on attack rolls, casting rolls and checks, and heal nothing by sleep or rest. Unless a time is given, make a Star save with Vitality each dawn against the poison’s DC (12 if it has none) to end it.

- name: Prone
  summary: −2 to melee attacks; Dodge −2 in melee, +2 at range.
  text: |
    Take −2 on melee attacks. Your Dodge is 2 lower against melee attacks and 2 higher against ranged ones. You crawl at a quarter of your Speed, and standing up takes half your move.

- name: Slowed
  summary: Half Speed; −2 to Dodge.
  text: |
    Your Speed is halved, you take −2 to Dodge, and you cannot take the Run action.

- name: Unconscious
  summary: Senseless and helpless.
  text: |
    You are [[Helpless]] and [[Prone]], drop what you hold and know nothing of what goes on. A sleeper is unconscious, but wakes on being hurt or shaken.

- name: Unready
  summary: −4 to Dodge; no reaction.
  text: |
    You did not see it coming. Take −4 to Dodge, and you have no reaction.

- name: Weary
  summary: −1 to d20 rolls; −2 Speed.
  text: |
    Take −1 on every d20 roll and −2 Speed until you have had food and a night’s sleep. If you would become weary when you already are, lose 1d4 HP instead.
