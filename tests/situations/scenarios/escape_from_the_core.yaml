situations:
  an_escape_from_the_core_finds_its_exit_as_any_escape_does:
    scenario: escape_from_the_core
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
      - leave A
    expect: {honor: 5, outcome: victory}

  an_escape_from_the_core_has_holes_in_the_floor_too:
    scenario: escape_from_the_core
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
