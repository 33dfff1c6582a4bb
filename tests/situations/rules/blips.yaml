situations:
  a_blip_moves_six_twice:
    map: |
      A
      .
      ..x...........b
    pieces:
      A: {unit: trooper}
      b: {blip: 2}
    dice: [6]
    play: [end]
    expect: {blips_at: [x]}

  stepping_on_costs_a_blip_one_square:
    map: |
      A
      .
      ...x..........e
    pieces:
      A: {unit: trooper}
      e: {end: connection}
      b: {blip: 1, at: [14, 2], waiting: true}
    dice: [6]
    play: [end]
    expect: {blips_at: [x]}

  a_tile_takes_waiting_blips_onto_its_squares:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
      b: {blip: 1, at: [3, 1], waiting: true}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x]
    expect: {enemies: 1, blips: 0}

  blips_flip_beside_a_marine_who_stands_on_their_point:
    map: |
      ..A
    pieces:
      A: {unit: trooper}
      e: {end: opening, at: [2, 0]}
      b: {blip: 1, at: [2, 0], waiting: true}
    dice: [6, 3, 2, 1, 3, 3, 3, 2, 1, 3, 3]
    play: [end]
    expect: {enemies: 1, blips: 0}

  blips_whose_point_is_gone_return_to_the_pool:
    map: |
      A..n
    pieces:
      A: {unit: trooper}
      n: {encounter: infested, face: up}
      b: {blip: 1, at: [3, 0], waiting: true}
    dice: [6, 5, 3, 2, 1]
    play: [shoot A n]
    expect: {n: gone, blips: 0, threat: 1}

  a_blip_attacks_a_door_with_three_dice_as_melee_and_unseen_leaves_it_open:
    map: |
      A
      .
      ........D
    pieces:
      A: {unit: trooper}
      b: {blip: 1, at: [8, 2], waiting: true}
    dice: [6, 5, 3, 2, 4, 2]
    play: [end]
    expect: {D: gone, sections: 1, connections: [D], blips_at: [[3, 2]]}

  a_door_seen_to_fall_flips_the_blip_and_draws_a_tile:
    map: |
      A.......D
    pieces:
      A: {unit: trooper}
      b: {blip: 1, at: [8, 0], waiting: true}
    tiles: [straight_3]
    tokens: [data]
    dice: [6, 3, 2, 1, 5, 4, 5, 3, 2, 4, 2]
    play: [end]
    expect: {D: gone, sections: 2, blips: 0, enemies: 1}

  a_blip_attacks_a_barricade_that_bars_its_way:
    map: |
      A
      .
      ....xb
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
      x: {encounter: barricade, face: up}
    dice: [6, 5, 2, 1, 4, 3, 1, 2, 2, 1, 6, 5, 4]
    play: [end]
    expect: {x: {hits: 2}, blips: 1}

  a_dead_end_has_defense_three_and_three_hits_and_keeps_its_damage:
    map: |
      A
      .
      ........e
    pieces:
      A: {unit: trooper}
      e: {end: dead_end}
      b: {blip: 1, at: [8, 2], waiting: true}
    dice: [6, 5, 2, 1, 4, 3, 1, 2, 2, 1, 6, 5, 4]
    play: [end]
    expect: {e: {hits: 2}, openings: []}

  a_broken_dead_end_is_an_entry_point_and_draws_no_tile:
    map: |
      A
      x
      y.......e
    pieces:
      A: {unit: trooper}
      e: {end: dead_end}
      b: {blip: 1, at: [8, 2], waiting: true}
    dice: [6, 2, 2, 1, 6, 5, 4, 6, 6, 5, 3, 2, 1]
    play: [end, move A y]
    expect: {openings: [e], sections: 1, connections: []}

  a_blip_flips_when_a_marine_sees_it_and_its_value_buys_enemies:
    map: |
      A
      x....
      #..b.
      #....
    pieces:
      A: {unit: trooper}
      b: {blip: 3}
    play: [move A x]
    expect: {blips: 0, enemies: 3}

  a_blip_flips_when_the_model_that_hid_it_dies:
    map: |
      A.s..b
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      b: {blip: 2}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {blips: 0, enemies: 2}

  enemies_with_no_room_are_lost:
    map: |
      A
      x...b
    pieces:
      A: {unit: trooper}
      b: {blip: 3}
    play: [move A x]
    expect: {blips: 0, enemies: 2}

  enemies_inherit_the_steps_and_the_action_of_their_blip:
    map: |
      A..........
      ##########.
      ##########b
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    dice: [6, 3, 2, 1, 3, 3]
    play: [end]
    expect: {enemies: 1, blips: 0}

  enemies_inherit_no_more_than_their_blip_had_left:
    map: |
      A............
      ############.
      ############b
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    dice: [6, 5, 3, 4, 2, 1]
    play:
      - end
      - move A 1,0
      - melee A 2,0
    expect: {enemies: 0, A: {actions: 1}}

  a_blip_flips_when_fire_needs_its_dice:
    map: |
      A
      .
      ....f.b
    sections: |
      1
      1
      1111211
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    start: {burning: f}
    dice: [6, 5, 3, 2, 4, 2]
    play: [end]
    expect: {blips: 0, enemies: 0}

  a_blip_flipped_with_steps_left_ends_its_move_with_a_free_melee:
    map: |
      A#
      ......b
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    dice: [6, 3, 2, 1, 3, 3, 3, 2, 1, 3, 3]
    play: [end]
    expect: {enemies: 1, blips: 0}

  a_blip_flipped_on_its_last_step_ends_its_move_with_a_free_melee:
    map: |
      A#
      .......b
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    dice: [6, 3, 2, 1, 3, 3, 3, 2, 1, 3, 3]
    play: [end]
    expect: {enemies: 1, blips: 0}

  a_shooter_with_an_action_left_shoots:
    map: |
      A.......
      #######.
      #######b
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    enemies: only_gunners
    dice: [6, 5, 3, 4, 2]
    play: [end]
    expect: {A: {hits: 1}, enemy_units: [thrall_gunner]}

  a_shooter_with_no_action_left_spends_its_steps_moving_away:
    map: |
      A.......
      #######.
      b.......
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    enemies: only_gunners
    dice: [6]
    play:
      - end
      - cannot shoot A 7,0
    expect: {A: {hits: 2}, enemies: 1, blips: 0}

  a_point_buys_two_enemies_that_cost_a_half:
    map: |
      A
      x....
      #..b.
      #....
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    enemies: only_skitters
    play: [move A x]
    expect: {enemy_units: [skitter, skitter]}

  any_number_of_blips_wait_at_one_point:
    map: |
      A
      .
      ........D
    pieces:
      A: {unit: trooper}
    start: {threat: 2}
    dice: [1, 3, 2, 1, 5, 4, 3, 2, 1, 5, 4, 3, 2, 1, 5, 4, 3, 2, 1, 5, 4, 3, 2, 1, 5, 4, 3, 2, 1, 5, 4]
    play: [end]
    expect: {blips_at: [D, D, D]}

  blips_stop_at_the_nearest_marine_by_walking:
    map: |
      A#b...........x.
      .#.############.
      .#.############B
      .#.
      .#.
      .#.
      .#.
      .#.
      .#.
      .#.
      .#.
      ...
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      b: {blip: 1}
    dice: [6]
    play: [end]
    expect: {blips_at: [x]}

  a_blip_seen_during_an_ambush_in_the_enemy_turn_keeps_its_turn:
    map: |
      sAx.....................z
      ##.######################
      ##.######################
      ##b######################
    sections: |
      1122222222222222222222222
      ##3######################
      ##3######################
      ##3######################
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 0}
      z: {encounter: ambush}
      b: {blip: 1}
    start: {command: 1}
    dice: [1, 1, 1, 6, 6, 6]
    play: [end, command A, move A x]
    expect: {enemies: 2, A: {hits: 2}}
