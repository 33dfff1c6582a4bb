situations:
  a_diagonal_with_one_wall_is_adjacent:
    map: |
      A#
      .s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2, 1]
    play: [melee A s]
    expect: {s: dead}

  two_walls_pinch_a_diagonal:
    map: |
      A#
      #s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    play: [cannot melee A s]

  a_wall_and_an_enemy_pinch_a_diagonal:
    map: |
      At
      #s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
    play: [cannot melee A s]

  two_enemies_pinch_a_diagonal:
    map: |
      At
      us
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
      u: {unit: stalker}
    play: [cannot melee A s]

  friends_do_not_pinch_a_diagonal:
    map: |
      AB
      Cs
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      C: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2, 1]
    play: [melee A s]
    expect: {s: dead}

  two_marines_pinch_a_diagonal_against_an_enemy:
    map: |
      AB
      Cs
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, hits: 6}
      C: {unit: trooper, hits: 6}
      s: {unit: stalker}
    dice: [6, 5, 4, 1, 2, 6, 5, 4, 1, 2, 6]
    play: [end]
    expect: {A: {hits: 2}, B: dead, C: {hits: 6}}

  melee_does_not_reach_two_squares:
    map: |
      A.s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    play: [cannot melee A s]
