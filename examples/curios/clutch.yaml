# A counter, a roll that reads it, and a reward that grows with the risk.
encounters:
  clutch:
    name: Clutch of eggs
    text: The riper they are, the more the surgeons will learn.
    icon: egg
    colour: "#C8F08A"
    count: 2
    counters:
      ripeness: {start: 1, label: Ripeness}
    actions:
      harvest:
        label: Harvest the eggs
        do:
          - gain: {honor: {counter: ripeness}}
          - discard
    rules:
      ripens:
        when: enemy_turn_ends
        do:
          - roll:
              plus: {counter: ripeness}
              if_at_least: 7
              then:
                - say: The shells split.
                - spawn: skitter
                - spawn: skitter
                - discard
              else:
                - count_up: ripeness

situations:
  eggs_left_for_a_round_are_worth_more:
    map: |
      Ax.
    pieces:
      A: {unit: trooper}
      x: {encounter: clutch, face: up}
    dice: [6, 5]    # the threat die, and then the eggs' own
    play: [end, use A x]
    expect: {honor: 2, x: gone}

  eggs_left_too_long_hatch:
    map: |
      A......x.
    pieces:
      A: {unit: trooper}
      x: {encounter: clutch, face: up}
    dice: [6, 6]
    play: [end]
    expect: {enemies: 2, x: gone}
