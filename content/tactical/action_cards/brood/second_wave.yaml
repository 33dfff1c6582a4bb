tactical:
  cards:
    second_wave:
      name: Second wave
      text: The deck hums with feet.
      icon: waves
      deck: brood
      kind: ploy
      count: 4
      when: enemy_turn_starts
      do:
        - reinforce: 1
