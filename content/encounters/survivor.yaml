encounters:
  survivor:
    name: Survivor
    text: He has been holding his breath for days.
    icon: human_greeting
    colour: "#7FE0B8"
    count: 2
    becomes: {unit: trooper, hits: 1}
    rules:
      saved:
        when: game_ends    # the dead have no rules, so this needs no condition
        do:
          - gain: {honor: 1}
