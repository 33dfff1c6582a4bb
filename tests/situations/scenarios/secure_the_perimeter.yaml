situations:
  a_dead_end_is_one_honor:
    scenario: secure_the_perimeter
    map: |
      D###
      .Ax+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    start: {exhausted: tiles}
    play:
      - move A x
    expect: {honor: 1, objectives: 0, outcome: none}

  closing_the_last_connection_is_an_objective_and_ends_the_game:
    scenario: secure_the_perimeter
    map: |
      Ax+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    start: {exhausted: tiles}
    play:
      - move A x
    expect: {honor: 4, objectives: 1, outcome: victory}

  a_nest_keeps_the_perimeter_open:
    scenario: secure_the_perimeter
    map: |
      zAx+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      z: {encounter: infested, face: up}
    start: {exhausted: tiles}
    play:
      - move A x
    expect: {connections: 0, outcome: none}

  destroying_the_last_nest_secures_the_perimeter:
    scenario: secure_the_perimeter
    map: |
      z.A
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      z: {encounter: infested, face: up, hits: 1}
    dice: [6, 5, 1, 1, 1]
    play:
      - shoot A z
    expect: {honor: 3, outcome: victory}

  entry_points_where_no_marine_is_do_not_count:
    scenario: secure_the_perimeter
    map: |
      Ax+#####
      ########
      ########
      ####z..+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      z: {encounter: infested, face: up}
    start: {exhausted: tiles}
    play:
      - move A x
    expect: {outcome: victory}

  a_broken_dead_end_does_not_keep_the_perimeter_open:
    scenario: secure_the_perimeter
    map: |
      zAx+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      z: {end: opening}
    start: {exhausted: tiles}
    play:
      - move A x
    expect: {outcome: victory}

  a_link_between_two_sections_is_an_objective:
    scenario: secure_the_perimeter
    map: |
      Ax+##+.D
    sections: |
      aaa##bbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    start: {exhausted: tiles}
    play:
      - move A x
    expect: {objectives: 1, honor: 3, outcome: none}

  a_tile_that_meets_another_section_end_to_end_is_an_objective:
    scenario: secure_the_perimeter
    map: |
      Ax+###+.D
    sections: |
      aaa###bbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: straight_3
    tokens: bogus
    play:
      - move A x
    expect: {objectives: 1, honor: 3, outcome: none}

  an_ordinary_tile_is_no_objective:
    scenario: secure_the_perimeter
    map: |
      Ax+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: straight_3
    tokens: bogus
    play:
      - move A x
    expect: {objectives: 0, honor: 0}

  an_early_tile_that_would_close_the_last_connection_is_redrawn:
    scenario: secure_the_perimeter
    map: |
      Ax+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: [room_one_end, straight_3]
    tokens: bogus
    start: {crossing: false}
    play:
      - move A x
    expect: {sections: [corridor, corridor], outcome: none}

  an_early_tile_cannot_be_turned_into_the_edge_of_the_table:
    scenario: secure_the_perimeter
    map: |
      Ax+#######
      ##########
      ##########
      ##########
      ##########
      #########.
    margin: 1
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: corner
    tokens: bogus
    start: {crossing: false, buffers: 0}
    play:
      - move A x
      - cannot place 2
    expect: {connections: 1, outcome: none}

  a_connection_in_another_part_of_the_hulk_does_not_let_a_squad_shut_itself_in:
    scenario: secure_the_perimeter
    map: |
      Ax+#####
      ########
      ########
      ########
      ########
      ########
      +...####
    sections: |
      aaa#####
      ########
      ########
      ########
      ########
      ########
      bbbb####
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: [room_one_end, straight_3]
    tokens: bogus
    start: {crossing: false}
    play:
      - move A x
    expect: {sections: [corridor, corridor, corridor], outcome: none}

  a_squad_that_is_shut_in_early_gets_a_service_way_to_the_rest_of_the_hulk:
    scenario: secure_the_perimeter
    service_way: true
    map: |
      Ax+#####
      ########
      ########
      ########
      ########
      +...####
    sections: |
      aaa#####
      ########
      ########
      ########
      ########
      bbbb####
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    start: {exhausted: [tiles, tokens]}
    play:
      - move A x
    expect: {sections: [corridor, corridor, dead_end, service_way], outcome: none}

  a_squad_that_is_shut_in_early_has_not_won_while_it_has_a_weak_wall:
    scenario: secure_the_perimeter
    service_way: true
    map: |
      Ax+#####
      ########
      ########
      +...####
    sections: |
      aaa#####
      ########
      ########
      bbbb####
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    start: {exhausted: tiles}
    play:
      - move A x
    expect: {sections: [corridor, corridor, dead_end], weak_walls: 2, outcome: none}

  the_last_objective_goes_to_whoever_closed_the_last_way_in:
    scenario: secure_the_perimeter
    players: 2
    map: AB..n
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2}
      n: {encounter: infested, face: up}
    start: {command: [0, 1]}
    dice: [6, 6, 1, 1, 1]
    play: [command B, shoot B n]
    expect: {outcome: victory, honor: [0, 3]}
