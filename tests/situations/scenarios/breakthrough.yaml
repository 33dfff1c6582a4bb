situations:
  a_breakthrough_objective_becomes_an_exit_when_a_section_takes_it:
    scenario: breakthrough
    map: |
      Ax+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective, at: [6, 0]}
    tiles: straight_3
    tokens: bogus
    play:
      - move A x
    expect: {exits: [[5, 0]], connections: 0, doors: 0, objectives: 0, honor: 1}

  only_the_first_marine_through_a_hatch_completes_it:
    scenario: breakthrough
    map: |
      BAx+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective, at: [7, 0]}
    tiles: straight_3
    tokens: bogus
    dice: [6]
    play:
      - move A x
      - leave A
      - move B x
      - end
      - leave B
    expect: {objectives: 1, honor: 4, outcome: victory}

  an_airlock_beside_a_hatch_does_not_complete_it:
    scenario: breakthrough
    map: |
      Ax+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective, at: [6, 0]}
    tiles: straight_3
    tokens: airlock
    dice: [6]
    play:
      - move A x
      - move A 3,0
      - end
      - use A 4,0 leave
    expect: {A: exited, objectives: 0, outcome: withdrawal}

  two_of_three_marines_out_win_a_breakthrough:
    scenario: breakthrough
    map: |
      eABCs
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
    dice: [6, 6, 6, 1, 1]
    play:
      - leave A
      - leave B
      - end
    expect: {C: dead, outcome: victory}

  half_rounds_up_and_an_airlock_does_not_count_in_a_breakthrough:
    scenario: breakthrough
    map: |
      eABxC
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      x: {encounter: airlock, face: up}
      e: {end: exit}
    play:
      - leave A
      - use B x leave
      - use C x leave
    expect: {outcome: withdrawal}

  walls_can_be_breached_in_a_breakthrough:
    scenario: breakthrough
    map: |
      ###
      .A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: [straight_4, t_junction]
    tokens: bogus
    dice: [5, 4, 3, 2, 1]
    play:
      - melee A 1,0
    expect: {sections: [junction, corridor]}

  of_two_hatches_in_a_section_a_marine_completes_the_one_that_he_uses:
    scenario: breakthrough
    map: eoABCpf
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      e: {end: exit}
      f: {end: exit}
      o: {marker: objective}
      p: {marker: objective}
    play: [leave A f, leave B f]
    expect: {objectives: 1, p: gone, o: {at: o}}

  two_hatches_that_one_tile_takes_each_have_their_own_exit:
    scenario: breakthrough
    map: CBAx+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      o: {marker: objective, at: [8, 0]}
      p: {marker: objective, at: [7, 1]}
    start: {command: 2}
    tiles: straight_3
    tokens: bogus
    play:
      - move A x
      - move A 6,0
      - leave A 7,0
    expect: {objectives: 1}
