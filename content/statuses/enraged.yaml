statuses:
  enraged:
    name: Enraged
    text: She has torn free of her egg sac.
    icon: emoticon_angry
    colour: "#FF5040"
    modifiers:
      unburdened: {value: move, add: 3}
      fury: {value: melee, add: 1}
    rules:
      begins:
        rules_text: Two skitters hatch as it begins.
        when: given
        do:
          - say: The matriarch tears free of her egg sac, and it hatches.
          - spawn: skitter
          - spawn: skitter
