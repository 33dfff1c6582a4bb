depths:
  lean_stores:
    name: Lean stores
    text: Recruits and gear cost 2 more.
    icon: cash_remove
    level: 1
    prices: 2
  expected:
    name: Expected
    text: The alarm starts at 4, so the enemy has adapted before you arrive.
    icon: bell_ring
    level: 2
    alarm: 4
  light_sleepers:
    name: Light sleepers
    text: Each boarding starts with 2 more threat for each player.
    icon: eye
    level: 3
    rules:
      stirring:
        rules_text: The pool starts with 2 more threat for each player.
        when: game_starts
        do: {add_threat: {sum: [players, players]}}
  broken_comms:
    name: Broken comms
    text: You can hold 1 command point fewer.
    icon: radio_off
    level: 4
    rules_text: Each squad can hold 1 command point fewer.
    modifiers:
      static: {value: command_limit, add: -1}
  old_blood:
    name: Old blood
    text: Every enemy rolls 1 more die in melee.
    icon: skull
    level: 5
    modifiers:
      ancient: {value: melee, add: 1, applies_to: enemies}
