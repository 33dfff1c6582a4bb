situations:
  a_bogus_token_at_an_objective_makes_its_free_end_an_exit:
    scenario: escape
    map: |
      Ax.oD
    sections: |
      abbbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    tokens: bogus
    play:
      - move A x
    expect: {exits: [D], doors: 0, objectives: 1, honor: 4, face_up: []}

  a_bogus_token_where_no_end_is_free_makes_no_exit:
    scenario: escape
    map: |
      Ax.o
    sections: |
      abbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    tokens: bogus
    play:
      - move A x
    expect: {face_up: [], exits: 0, objectives: 1}

  any_other_token_at_an_objective_takes_effect:
    scenario: escape
    map: |
      Ax.oD
    sections: |
      abbbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    tokens: victim
    play:
      - move A x
    expect: {exits: 0, command: 1, objectives: 1}

  the_last_objective_is_always_an_exit:
    scenario: escape
    map: |
      Ax.o
    sections: |
      abbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    start: {objectives_done: 1}
    play:
      - move A x
      - leave A
    expect: {A: exited, honor: 5, outcome: victory}

  a_bogus_token_elsewhere_stays_as_a_hole_in_the_floor:
    scenario: escape
    map: |
      Ax.z
    sections: |
      abbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      z: {encounter: bogus}
    play:
      - move A x
    expect: {face_up: [bogus]}

  blips_land_on_a_hole_in_the_floor:
    scenario: escape
    map: |
      A##############
      ..............z
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      z: {encounter: bogus, face: up}
    start: {threat: 1}
    dice: [1]
    play:
      - end
    expect: {threat: 0, blips: 2, face_up: [bogus]}

  an_airlock_does_not_count_toward_an_escape:
    scenario: escape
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
    expect: {outcome: withdrawal, honor: 3}

  flames_do_not_mend_a_hole_in_the_floor:
    scenario: escape
    map: |
      A..z
    sections: |
      aabb
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      z: {encounter: bogus, face: up}
    dice: [6, 6, 6]
    play:
      - shoot A z
    expect: {face_up: [bogus]}

  a_trap_drawn_at_an_objective_tests_its_finder:
    scenario: escape
    map: |
      Ax.oD
    sections: |
      abbbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    tokens: boobytrap
    dice: [1, 4, 6, 2, 2, 5, 3]
    play:
      - move A x
    expect: {A: {hits: 1}, face_up: []}
