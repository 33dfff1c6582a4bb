situations:
  a_corner_may_be_turned_one_way:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    tiles: [corner]
    tokens: [data]
    play: [move A x, place 1]
    expect: {connections: [[5, 2]]}

  a_corner_may_be_turned_the_other_way:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    tiles: [corner]
    tokens: [data]
    play: [move A x, place 2]
    expect: {connections: [[5, 0]]}

  a_buffer_may_come_before_the_tile_and_has_no_token_or_door:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    start: {buffers: 1}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x, place 2 after buffer]
    expect: {sections: 3, buffers: 0, tokens: 1, doors: [[8, 1]]}

  buffers_run_out:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    start: {buffers: 0}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x, cannot place 2 after buffer]
    expect: {sections: 2}

  a_crossing_may_come_before_the_tile_and_has_no_token:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    start: {buffers: 0}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x, place 2 after crossing]
    expect: {sections: 3, tokens: 1, connections: 3, floor: 13}

  a_spent_crossing_cannot_be_laid:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    start: {buffers: 0, crossing: false}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x, cannot place 2 after crossing]
    expect: {sections: 2}

  a_tile_that_leaves_the_table_gives_a_dead_end_whose_token_acts_at_once:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    margin: 2
    tiles: [straight_3]
    tokens: [victim]
    play: [move A x]
    expect: {sections: 2, floor: 7, connections: [], command: 1}

  a_dead_end_for_a_room_has_two_tokens_face_up_on_its_last_square:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    margin: 2
    tiles: [room_one_end]
    tokens: [data, data]
    play:
      - move A x
      - move A 4,1
      - use A 5,1
    expect: {honor: 1, face_up: [data], doors: []}

  with_no_room_the_end_itself_is_the_dead_end:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    margin: 0
    tiles: [straight_3]
    tokens: [data]
    play: [move A x]
    expect: {floor: 5, connections: [], face_up: [data]}

  a_tile_may_not_touch_another_section_even_diagonally:
    map: |
      A
      x..+
      #######..
    sections: |
      1
      1111
      #######22
    pieces:
      A: {unit: trooper}
    start: {buffers: 0, crossing: false}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x]
    expect: {floor: 9, connections: [], face_up: [data]}

  two_ends_that_meet_join_and_add_no_door:
    map: |
      A
      x.+###+.y
    sections: |
      1
      111###222
    pieces:
      A: {unit: trooper}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x]
    expect: {floor: 10, connections: [], doors: [], tokens: 1}

  joining_keeps_a_door_that_is_there:
    map: |
      A
      x.+###d.y
    sections: |
      1
      111###222
    pieces:
      A: {unit: trooper}
      d: {end: door}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x]
    expect: {connections: [], doors: [d]}

  a_link_joins_a_connection_within_three_squares_and_has_no_token:
    map: |
      A
      x.+###+.y
    sections: |
      1
      111###222
    pieces:
      A: {unit: trooper}
    tiles: [straight_4]
    start: {buffers: 0, crossing: false}
    play:
      - move A x
      - move A 6,1
    expect: {A: {at: [6, 1]}, floor: 10, connections: [], tokens: 0, doors: []}

  a_connection_four_squares_off_is_not_linked:
    map: |
      A
      x.+####+.y
    sections: |
      1
      111####222
    pieces:
      A: {unit: trooper}
    tiles: [room_one_end]
    tokens: [data, data]
    start: {buffers: 0, crossing: false}
    play: [move A x]
    expect: {floor: 9, connections: [[7, 1]], face_up: [data, data]}

  the_player_may_keep_a_crossing_that_would_make_the_tile_fit:
    map: |
      A
      x.+####...
    sections: |
      1
      111####222
    pieces:
      A: {unit: trooper}
    tiles: [straight_4]
    tokens: [data]
    start: {buffers: 0}
    play: [move A x, seal]
    expect: {floor: 9, face_up: [data]}

  the_player_may_spend_the_crossing_to_make_the_tile_fit:
    map: |
      A
      x.+####...
    sections: |
      1
      111####222
    pieces:
      A: {unit: trooper}
    tiles: [straight_4]
    tokens: [data]
    start: {buffers: 0}
    play: [move A x, place 1 after crossing]
    expect: {floor: 16, face_up: [], tokens: 1, doors: 2}

  an_unplaced_tile_goes_back_into_the_deck:
    map: |
      A
      x..+
      .
      y.+
    pieces:
      A: {unit: trooper}
    margin: 2
    start: {buffers: 0, crossing: false, exhausted: tiles}
    tiles: [straight_3]
    tokens: [data, data]
    play: [move A x, move A y]
    expect: {sections: 3, floor: 14, tokens: 2}

  an_empty_tile_deck_gives_a_dead_end_with_no_token:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    start: {exhausted: tiles}
    play: [move A x]
    expect: {floor: 7, tokens: 0, connections: []}

  an_empty_encounter_deck_is_refilled_from_the_discards:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    tiles: [straight_3]
    start: {exhausted: tokens, discards: [data]}
    play:
      - move A x
      - move A 4,1
    expect: {face_up: [data], discards: []}

  a_crossing_has_no_door_on_the_arm_that_takes_the_tile:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    start: {buffers: 0}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x, place 3 after crossing]
    expect: {doors: [[9, 1]], connections: 3}

  a_crossing_has_a_door_in_line_when_the_tile_takes_a_side_arm:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    start: {buffers: 0}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x, place 2 after crossing]
    expect: {doors: [[5, -3], [6, 1]]}

  a_player_has_one_crossing:
    map: |
      A
      x..+
      .
      .
      .
      .
      .
      .
      .
      .
      .
      .
      .
      y..+
    pieces:
      A: {unit: trooper}
    start: {buffers: 0, command: 2}
    tiles: [straight_3, straight_3]
    tokens: [data, data]
    play:
      - move A x
      - place 3 after crossing
      - move A 0,7
      - command A
      - move A 0,10
      - command A
      - move A y
      - cannot place 3 after crossing
    expect: {sections: 4}

  a_free_end_that_another_marine_looks_down_gets_a_door:
    map: |
      ####Ax
      #####+
      #
      B..+
    sections: |
      ####11
      #####1
      #
      2222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
    tiles: [t_junction]
    tokens: [data]
    start: {buffers: 0, crossing: false}
    play: [move A x, place 3]
    expect: {doors: [[6, 3]], connections: [[6, 3]]}
