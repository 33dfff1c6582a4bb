situations:
  a_closed_hulk_is_offered_weak_walls_before_a_service_way:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
      m: {marker: exit, at: [14, 1]}
    tiles: [room_one_end, straight_3]
    tokens: [data, data]
    service_way: true
    start: {exhausted: tiles, buffers: 0, crossing: false}
    scenario: recon
    play: [move A x, place 1]
    expect: {sections: [corridor, room], weak_walls: 2, markers: 1, openings: []}

  a_broken_weak_wall_gets_a_tile_that_leads_on:
    map: |
      Ax+
    pieces:
      A: {unit: trooper}
      m: {marker: exit, at: [2, 14]}
    tiles: [room_one_end, room_one_end, straight_3]
    tokens: [data, data, data]
    service_way: true
    start: {exhausted: tiles, buffers: 0, crossing: false}
    scenario: recon
    dice: [6, 6, 1, 2, 3]
    play: [move A x, place 1, "melee A 1,1", place 1]
    expect: {sections: [corridor, room, link, corridor], weak_walls: [], connections: 1}

  a_weak_wall_near_another_part_becomes_a_link_to_it:
    map: |
      Ax+
      ###
      ###
      ...e
    sections: |
      111
      ###
      ###
      2222
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    service_way: true
    start: {exhausted: tiles}
    scenario: recon
    dice: [6, 6, 1, 2, 3]
    play: [move A x, "melee A 1,1", "move A 1,3"]
    expect: {sections: [corridor, corridor, dead_end, link], weak_walls: [], A: {at: [1, 3]}}

  blips_squeeze_in_at_a_weak_wall_and_leave_it_standing:
    map: |
      Ax+
      ###
      ###
      ...e
    sections: |
      111
      ###
      ###
      2222
    pieces:
      A: {unit: trooper, defense: 6, melee: 6}
      e: {end: exit}
    service_way: true
    start: {exhausted: [tiles, blips], threat: 2}
    scenario: recon
    dice: [1, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
    play: [move A x, end]
    expect: {threat: 0, weak_walls: 2}
