situations:
  a_section_beside_an_objective_marker_takes_it:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
      m: {marker: objective, at: [7, 2]}
    tiles: [straight_3]
    tokens: [data]
    scenario: recon
    play: [move A x]
    expect: {markers: 0, face_up: [objective]}

  a_marker_two_squares_off_is_not_taken:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
      m: {marker: objective, at: [8, 1]}
    tiles: [straight_3]
    tokens: [data]
    scenario: recon
    play: [move A x]
    expect: {markers: 1}

  one_action_anywhere_in_its_section_completes_an_objective:
    map: |
      B.A....m
    sections: |
      11222222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      m: {marker: objective}
    scenario: recon
    play: [cannot use B m, use A m]
    expect: {objectives: 1, honor: 3, A: {actions: 1}}

  an_exit_takes_the_nearest_free_end_which_loses_its_door:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
      m: {marker: exit, at: [7, 1]}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x]
    expect: {exits: [[6, 1]], doors: [], connections: [], markers: 0, honor: 1}

  an_exit_takes_the_nearest_of_several_ends:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
      m: {marker: exit, at: [5, 3]}
    tiles: [crossing]
    tokens: [data]
    play: [move A x]
    expect: {exits: [[5, 2]], connections: [[5, 0], [6, 1]]}

  with_no_free_end_an_exit_takes_the_nearest_square:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
      m: {marker: exit, at: [8, 1]}
    tiles: [room_one_end]
    tokens: [data, data]
    play: [move A x]
    expect: {exits: [[7, 1]]}

  one_more_step_from_an_exit_leaves_the_hulk:
    map: |
      BA....e
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      e: {end: exit}
    play: [leave A]
    expect: {A: exited, marines: 1, command: 0}

  leaving_takes_a_step_of_its_own:
    map: |
      A.....e
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    play: [cannot leave A, move A e, leave A]
    expect: {A: exited}
