situations:
  sight_has_no_range:
    map: |
      A..............................s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: dead}

  sight_has_no_facing:
    map: |
      s..A..t
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
    dice: [5, 3, 4, 2, 5, 3, 4, 2]
    play: [shoot A s, shoot A t]
    expect: {s: dead, t: dead}

  a_wall_blocks_sight:
    map: |
      A.#.s
      .....
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    play: [cannot shoot A s]

  a_closed_door_blocks_sight:
    map: |
      A.D.s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    play: [cannot shoot A s]

  an_open_door_does_not_block_sight:
    map: |
      A.d.s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      d: {door: open}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: dead}

  nobody_shoots_through_a_friend:
    map: |
      AB..s
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2]
    play: [cannot shoot A s, shoot B s]
    expect: {s: dead}

  an_enemy_blocks_sight_until_it_dies:
    map: |
      A.s.t
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
    dice: [5, 3, 4, 2, 5, 3, 4, 2]
    play: [cannot shoot A t, shoot A s, shoot A t]
    expect: {t: dead}

  a_token_blocks_neither_sight_nor_movement:
    map: |
      A.x.ys
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: data, face: up}
    dice: [5, 3, 4, 2]
    play: [shoot A s, move A y]
    expect: {s: dead, A: {at: y}}

  sight_passes_a_corner_that_is_blocked_on_one_side:
    map: |
      A#.
      ...
      ..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: dead}

  sight_passes_two_corners_blocked_on_opposite_sides:
    map: |
      A#.
      ...
      .#s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: dead}

  two_walls_at_a_corner_block_sight:
    map: |
      A#.
      #..
      ..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    play: [cannot shoot A s]

  a_wall_and_a_model_at_a_corner_block_sight:
    map: |
      A#.
      B..
      ..s
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
    play: [cannot shoot A s]

  a_wall_that_the_line_only_clips_blocks_sight:
    map: |
      A#.
      ..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    play: [cannot shoot A s]

  an_enemy_sees_back_past_the_same_corner:
    map: |
      A#.
      ...
      ..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, weapon: {dice: 2}}
    dice: [2, 1, 4, 3, 2, 1, 4, 3, 6]
    play: [end]
    expect: {A: {hits: 2}, s: {at: s}}

  range_counts_kings_steps:
    map: |
      A..t
      ....
      ..s.
    pieces:
      A: {unit: trooper, weapon: {dice: 2, range: 2}}
      s: {unit: stalker}
      t: {unit: stalker}
    dice: [5, 3, 4, 2]
    play: [cannot shoot A t, shoot A s]
    expect: {s: dead}
