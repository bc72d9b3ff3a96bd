- name: Allegiance points
  text: Three separate tallies, for Chaos, Law and Balance, that record whose work you have done.
- name: Base chance
  origin: supplement
  text: What a [[skill]] stands at before you add anything to it.
- name: Block
  text: The share of a weapon skill that you give to one attack when you make several in a [[round]].
- name: Bronze
  text: The everyday coin. You have very few.
- name: Characteristic
  aliases: [Stat]
  text: One of the seven numbers that describe your body and mind.
- name: Count
  text: A moment in the [[round]]. The game master calls counts from the highest down.
- name: Critical
  text: An outstanding success, on a roll within the lowest twentieth of your [[skill]].
- name: Defence
  text: A dodge or a [[parry]]. Your first in each [[round]] has no penalty.
- name: Fumble
  origin: ruling
  text: A disastrous failure, on a roll of 100.
- name: Game master
  aliases: [GM]
  text: The player who runs the world and everyone in it but your characters.
- name: Higher lords
  text: The powers of the higher planes, who may take an interest in you and become your patrons.
- name: Hit points
  origin: supplement
  text: How much injury you can bear. They are the average of [[CON]] and [[SIZ]], rounded up.
- name: Initiative
  text: The [[count]] on which you first act, rolled from your [[DEX]] in each [[round]].
- name: Learning check
  text: A roll to improve a [[skill]] that has a [[tick]].
- name: Literacy
  text: Your skill at reading and writing a language, which is half your skill at speaking it.
- name: Luck
  text: A chance based on your [[POW]]. You roll it when trading with Chaos.
- name: Parry
  text: A [[defence]] made with a weapon or a shield. Only a shield can parry a missile.
- name: Round
  text: One turn of a fight, in which everybody declares and then acts.
- name: Skill
  text: Something that you can do, rated as a percentage. Roll that number or less to succeed.
- name: Tick
  text: A mark beside a [[skill]] that you have used with success. It earns a [[learning check]].
