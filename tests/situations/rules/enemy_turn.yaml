situations:
  an_enemy_moves_twice_toward_the_nearest_marine:
    map: |
      A..x...........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  an_enemy_has_a_free_melee_after_its_move:
    map: |
      Ax....s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [3, 2, 1, 3, 3, 3, 2, 1, 3, 3, 6]
    play: [end]
    expect: {s: {at: x}}

  an_enemy_has_a_free_melee_after_its_second_move:
    map: |
      Ax.........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 2, 1, 4, 3, 6]
    play: [end]
    expect: {s: {at: x}, A: {hits: 1}}

  nearest_means_by_walking:
    map: |
      A#s..x.B
      .#.
      .#.
      ...
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker, move: 1}
    dice: [6]
    play: [end]
    expect: {s: {at: [4, 0]}}

  the_enemy_nearest_a_target_acts_first:
    map: |
      t..........A........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker, move: 2}
    dice: [5, 3, 4, 2, 6]
    play: [overwatch A, end]
    expect: {s: dead, t: {hits: 1}}

  ties_for_nearest_go_in_reading_order:
    map: |
      t........A........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 2}
      t: {unit: stalker}
    dice: [5, 3, 4, 2, 6]
    play: [overwatch A, end]
    expect: {t: dead, s: {hits: 1}}

  an_enemy_between_two_marines_takes_the_first_in_reading_order:
    map: |
      A..x.s....B
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker, move: 1}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  paths_tie_north_before_east:
    map: |
      ....A
      .....
      x....
      .....
      s....
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 1}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  paths_tie_east_before_south:
    map: |
      s.x..
      .....
      .....
      .....
      ....A
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 1}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  paths_tie_south_before_west:
    map: |
      ....s
      .....
      ....x
      .....
      A....
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 1}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  enemies_pass_each_other:
    map: |
      A........x.s...t
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 0}
      t: {unit: stalker, move: 5}
    dice: [6]
    play: [end]
    expect: {t: {at: [5, 0]}, s: {at: s}}

  a_shooter_that_sees_a_target_shoots:
    map: |
      A........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, weapon: {dice: 2}}
    dice: [5, 3, 4, 2, 2, 1, 4, 3, 6]
    play: [end]
    expect: {A: {hits: 1}, s: {at: s}}

  a_shooter_advances_until_it_sees_a_target:
    map: |
      A......x
      #######.
      #######s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, weapon: {dice: 2}}
    dice: [5, 3, 4, 2, 6]
    play: [end]
    expect: {A: {hits: 1}, s: {at: x}}

  an_enemy_shooter_uses_rapid_fire_and_jams:
    map: |
      A...s
    pieces:
      A: {unit: trooper}
      s: {unit: thrall_gunner}
    dice: [5, 3, 4, 2, 2, 2, 4, 3, 1, 2, 6]
    play: [end]
    expect: {A: {hits: 1}, s: {jammed: false}}

  enemies_go_round_fire_that_adds_six_steps:
    map: |
      A.......f.s
      #######.#.
      #######.#.
      #######...
    sections: |
      11111111211
      #######1#1
      #######1#1
      #######111
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 3}
    start: {burning: f}
    dice: [6]
    play: [end]
    expect: {s: {at: [7, 3]}}

  enemies_go_through_fire_rather_than_add_eight_steps:
    map: |
      A.......f.s
      #######.#.
      #######.#.
      #######.#.
      #######...
    sections: |
      11111111211
      #######1#1
      #######1#1
      #######1#1
      #######111
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    start: {burning: f}
    dice: [5, 3, 2, 4, 2, 6]
    play: [end]
    expect: {s: dead}

  with_no_open_way_an_enemy_attacks_the_door:
    map: |
      A....Ds
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [3, 2, 1, 5, 4, 5, 3, 2, 4, 2, 6]
    play: [end]
    expect: {D: gone, s: {at: s}}

  an_enemy_prefers_an_open_way_to_a_door:
    map: |
      A....Ds
      .#####.
      .#####.
      .......
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 2}
    dice: [6]
    play: [end]
    expect: {D: {hits: 2}, s: {at: [5, 3]}}

  with_no_open_way_an_enemy_attacks_a_barricade:
    map: |
      A....xs
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: barricade, face: up}
    dice: [5, 2, 1, 4, 3, 1, 2, 2, 1, 6, 5, 4, 6]
    play: [end]
    expect: {x: {hits: 2}, s: {hits: 1}}
