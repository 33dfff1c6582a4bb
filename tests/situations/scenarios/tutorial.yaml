situations:
  the_tutorial_is_won_by_its_one_objective_and_a_marine_out:
    scenario: tutorial
    map: |
      eA.o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {marker: objective}
    play:
      - use A o
      - leave A
    expect: {honor: 3, outcome: victory}

  leaving_the_tutorial_early_is_a_withdrawal:
    scenario: tutorial
    map: |
      eA.o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {marker: objective}
    play:
      - leave A
    expect: {outcome: withdrawal}
