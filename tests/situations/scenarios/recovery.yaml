situations:
  a_drone_runs_six_squares_as_soon_as_it_is_seen:
    scenario: recovery
    map: |
      A##########
      x.o.....z..
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    play:
      - move A x
    expect: {o: {at: z}}

  a_drone_that_has_been_seen_runs_again_as_the_enemy_turn_starts:
    scenario: recovery
    map: |
      A###############
      x.o...........z.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    dice: [6]
    play:
      - move A x
      - end
    expect: {o: {at: z}}

  an_unseen_drone_stays_where_it_is:
    scenario: recovery
    map: |
      A######
      ..o....
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    dice: [6]
    play:
      - end
    expect: {o: {at: o}}

  a_door_costs_a_drone_three_squares:
    scenario: recovery
    map: |
      A#########
      x.oD..z...
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    play:
      - move A x
    expect: {o: {at: z}, doors: 1}

  a_drone_draws_a_tile_at_a_connection:
    scenario: recovery
    map: |
      A###
      x.o.
      ###+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    tiles: straight_4
    tokens: bogus
    play:
      - move A x
    expect: {sections: 2}

  a_drone_cannot_be_shot_or_burnt:
    scenario: recovery
    map: |
      A..o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 3, traits: [burn]}}
      o: {marker: objective}
    dice: [6, 6, 6]
    play:
      - shoot A o
    expect: {o: {at: o}}

  enemies_walk_over_a_drone_and_ignore_it:
    scenario: recovery
    map: |
      A#########
      .......o.s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 2}
      o: {marker: objective}
    dice: [6]
    play:
      - end
    expect: {s: {at: [5, 1]}, o: {at: o}}

  a_cornered_drone_is_caught_with_one_action_from_beside_it:
    scenario: recovery
    map: |
      A.xo
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    play:
      - cannot use A o
      - move A x
      - use A o
    expect: {o: {held_by: A}, objectives: 0, A: {actions: 0}}

  only_the_bearer_of_a_drone_completes_it_by_leaving:
    scenario: recovery
    map: |
      eBA
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {encounter: drone, held_by: A}
    play:
      - leave B
    expect: {objectives: 0}

  every_drone_out_wins_recovery:
    scenario: recovery
    map: |
      eA
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {encounter: drone, held_by: A}
      p: {encounter: drone, held_by: A}
    play:
      - leave A
    expect: {objectives: 2, honor: 6, outcome: victory}

  a_drone_left_aboard_makes_recovery_a_withdrawal:
    scenario: recovery
    map: |
      eA
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {encounter: drone, held_by: A}
    play:
      - leave A
    expect: {honor: 3, outcome: withdrawal}

  a_drone_runs_at_once_when_its_bearer_dies:
    scenario: recovery
    map: |
      B.As....z.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      o: {encounter: drone, held_by: A}
    dice: [1, 1, 6, 6, 6]
    play:
      - melee A s
    expect: {A: dead, o: {at: z}}
