situations:
  machinery_fetches_a_token_from_the_board_and_leaves_the_game:
    map: |
      Ax...z.w
    sections: |
      11122222
    pieces:
      A: {unit: trooper}
      x: {encounter: machinery, face: up}
      z: {encounter: data}
      w: {encounter: lab}
    play: [use A x, choose z]
    expect: {threat: 1, x: gone, z: {at: x, face: up}, discards: []}

  machinery_fetches_a_discard_which_is_newly_flipped:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: machinery, face: up}
    start: {discards: [victim]}
    play: [use A x, choose victim]
    expect: {threat: 1, command: 1, discards: [victim]}

  a_face_up_token_fetched_by_machinery_is_newly_flipped:
    map: |
      Ax...z
    pieces:
      A: {unit: trooper}
      x: {encounter: machinery, face: up}
      z: {encounter: infested, face: up}
    play: [use A x, choose z]
    expect: {threat: 4, z: {at: x}}

  a_trap_fetched_by_machinery_tests_whoever_started_it:
    map: |
      Ax
    pieces:
      A: {unit: trooper, defense: 2, hits: 2}
      x: {encounter: machinery, face: up}
    start: {discards: [boobytrap]}
    dice: [1, 4, 6, 2, 2, 5, 3]
    play: [use A x, choose boobytrap]
    expect: {A: {hits: 1}, face_up: []}

  a_trap_fetched_into_the_next_section_does_not:
    map: |
      Ax
    sections: |
      12
    pieces:
      A: {unit: trooper, defense: 2, hits: 2}
      x: {encounter: machinery, face: up}
    start: {discards: [boobytrap]}
    play: [use A x, choose boobytrap]
    expect: {A: {hits: 2}, face_up: [boobytrap]}
