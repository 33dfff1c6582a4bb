situations:
  a_marine_in_line_with_a_connection_exposes_it:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x]
    expect: {sections: 2, floor: 8, tokens: 1, face_up: [], connections: [[6, 1]], doors: [[6, 1]]}

  a_marine_out_of_line_exposes_nothing:
    map: |
      Ax#
      #.
      #..+
    pieces:
      A: {unit: trooper}
    play: [move A x]
    expect: {sections: 1}

  another_model_does_not_stop_a_marine_looking_down:
    map: |
      A
      xs.+
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    tiles: [straight_3]
    tokens: [data]
    play: [move A x]
    expect: {sections: 2}

  a_closed_door_between_stops_a_marine_looking_down:
    map: |
      A
      x.D.+
    pieces:
      A: {unit: trooper}
    play: [move A x]
    expect: {sections: 1}

  a_connection_with_a_closed_door_is_not_exposed:
    map: |
      A
      x..D
    pieces:
      A: {unit: trooper}
    play: [move A x]
    expect: {sections: 1}

  destroying_its_door_exposes_a_connection:
    map: |
      A..D
    pieces:
      A: {unit: trooper}
    tiles: [straight_3]
    tokens: [data]
    dice: [6, 5, 4, 1]
    play: [shoot A D]
    expect: {sections: 2, doors: [[6, 0]]}

  the_centre_of_a_junction_looks_down_all_its_arms:
    map: |
      ##A##
      ##.##
      +.x.+
    pieces:
      A: {unit: trooper}
    tiles: [straight_3, straight_3]
    tokens: [data, data]
    play: [move A x]
    expect: {sections: 3, tokens: 2}

  a_corridors_token_lies_on_its_most_central_square:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    tiles: [straight_3]
    tokens: [data]
    play:
      - move A x
      - move A 4,1
      - use A 5,1
    expect: {honor: 1}

  a_corners_free_end_has_no_door:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    tiles: [corner]
    tokens: [data]
    play: [move A x]
    expect: {sections: 2, doors: [], connections: 1, tokens: 1}

  a_junction_has_a_door_only_in_line_with_the_way_in:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    tiles: [crossing]
    tokens: [data]
    play: [move A x]
    expect: {doors: [[6, 1]], connections: [[5, 0], [5, 2], [6, 1]], tokens: 1}

  a_room_has_two_tokens_and_a_door_on_each_other_end:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    tiles: [room_four_ends]
    tokens: [data, data]
    play: [move A x]
    expect: {tokens: 2, face_up: [], doors: [[6, -1], [6, 3], [8, 1]]}

  a_rooms_token_lies_at_its_centre:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
    tiles: [room_one_end]
    tokens: [data, data]
    play:
      - move A x
      - move A 5,1
      - use A 6,1
    expect: {honor: 1, tokens: 1}

  a_marine_on_the_end_itself_looks_down_it:
    map: |
      .Ae
    pieces:
      A: {unit: trooper}
      e: {end: connection}
    tiles: [straight_3]
    tokens: [data]
    play: [move A e]
    expect: {sections: 2}
