situations:
  threat_rises_by_one_for_each_player:
    map: |
      A.B
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
    players: 2
    dice: [6, 6]
    play: [end, end]
    expect: {threat: 2}

  a_squad_that_has_left_is_not_counted:
    map: |
      B.Ae
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      e: {end: exit}
    players: 2
    dice: [6]
    play: [leave A, end]
    expect: {threat: 1}

  a_pool_that_equals_the_roll_stays:
    map: |
      A
      .
      ...................+
    pieces:
      A: {unit: trooper}
    start: {threat: 2}
    dice: [3]
    play: [end]
    expect: {threat: 3, blips: 0}

  a_pool_above_the_roll_is_all_placed_and_acts_at_once:
    map: |
      A
      .
      ...................+
    pieces:
      A: {unit: trooper}
    start: {threat: 1}
    dice: [1]
    play: [end]
    expect: {threat: 0, blips: 2, blips_at: [[8, 2], [9, 2]]}

  two_players_roll_against_the_sum:
    map: |
      AB
      .
      ...................+
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
    start: {threat: 2}
    players: 2
    dice: [2, 2]
    play: [end, end]
    expect: {threat: 4, blips: 0}

  a_nest_takes_two_blips_before_any_connection:
    map: |
      A
      .
      ................+
      .
      ................n
      .
      .................
    pieces:
      A: {unit: trooper}
      n: {encounter: infested, face: up}
    start: {threat: 1}
    dice: [1]
    play: [end]
    expect: {blips_at: [[5, 4], [6, 4]]}

  the_list_runs_nest_then_connection_then_door:
    map: |
      A
      .
      ................D
      .
      ................+
      .
      ................n
    pieces:
      A: {unit: trooper}
      n: {encounter: infested, face: up}
    start: {threat: 3}
    dice: [1, 3, 2, 1, 5, 4, 3, 2, 1, 5, 4]
    play: [end]
    expect: {threat: 0, blips_at: [[6, 6], [5, 6], [5, 4], D]}

  the_list_goes_round_with_the_nearest_point_first:
    map: |
      A
      .
      ................+
      .
      ................+
      .
      .................
    pieces:
      A: {unit: trooper}
    start: {threat: 2}
    dice: [1]
    play: [end]
    expect: {blips_at: [[5, 2], [6, 2], [5, 4]]}

  points_in_a_part_with_no_marine_are_skipped:
    map: |
      A
      .
      ...................+
      #
      ..+
    pieces:
      A: {unit: trooper}
    start: {threat: 1}
    dice: [1]
    play: [end]
    expect: {blips_at: [[8, 2], [9, 2]]}

  a_door_with_a_tile_beyond_it_is_no_entry_point:
    map: |
      A.D..
    pieces:
      A: {unit: trooper}
    start: {threat: 1}
    dice: [1]
    play: [end]
    expect: {threat: 2, blips: 0}

  with_no_point_two_go_outside_each_dead_end_and_the_rest_stay:
    map: |
      A
      ...e
    pieces:
      A: {unit: trooper}
      e: {end: dead_end}
    start: {threat: 2}
    dice: [1, 3, 2, 1, 6, 5, 4, 3, 2, 1, 6, 5, 4, 3, 2, 1, 6, 5, 4, 3, 2, 1, 6, 5, 4]
    play: [end]
    expect: {threat: 1, blips: 2}

  a_broken_dead_end_counts_with_the_open_connections:
    map: |
      A
      .
      ...................e
    pieces:
      A: {unit: trooper}
      e: {end: opening}
    start: {threat: 1}
    dice: [1]
    play: [end]
    expect: {blips_at: [[8, 2], [9, 2]]}

  used_blips_make_a_new_supply:
    map: |
      A
      x..b
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    start: {exhausted: blips}
    dice: [5, 3, 4, 2, 6]
    play:
      - move A x
      - shoot A 3,1
      - end
    expect: {threat: 1}

  an_exit_is_no_entry_point:
    map: |
      A
      ...e
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    start: {threat: 1}
    dice: [1]
    play: [end]
    expect: {threat: 2, blips: 0}
