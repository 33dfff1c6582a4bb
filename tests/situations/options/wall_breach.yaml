situations:
  a_winning_melee_scores_one_more_hit_on_a_wall_and_two_do_not_break_it:
    options: wall_breach
    map: |
      ###
      .A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: t_junction
    dice: [4, 1, 3, 2, 1]
    play:
      - melee A 1,0
    expect: {sections: [corridor]}

  three_hits_make_the_corridor_a_junction_and_expose_its_new_end:
    options: wall_breach
    map: |
      ###
      .A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: [straight_4, t_junction]
    tokens: bogus
    dice: [5, 4, 3, 2, 1]
    play:
      - melee A 1,0
    expect: {sections: [junction, corridor], floor: 8}

  a_wall_keeps_its_damage_and_a_shot_scores_no_extra_hit:
    options: wall_breach
    map: |
      ###
      .A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: [straight_4, t_junction]
    tokens: bogus
    dice: [5, 4, 3, 2, 1, 4, 1, 3, 2, 1]
    play:
      - shoot A 1,0
      - shoot A 1,0
    expect: {sections: [junction, corridor]}

  a_losing_attack_scores_nothing_on_a_wall_and_it_does_not_hit_back:
    options: wall_breach
    map: |
      ###
      .A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: t_junction
    dice: [1, 1, 6, 6, 6, 4, 1, 3, 2, 1]
    play:
      - melee A 1,0
      - melee A 1,0
    expect: {sections: [corridor], A: {hits: 2}}

  a_technician_scores_one_more_hit_on_a_wall:
    options: wall_breach
    map: |
      ###
      .A.
    pieces:
      A: {unit: technician, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: [straight_4, t_junction]
    tokens: bogus
    dice: [4, 1, 3, 2, 1]
    play:
      - melee A 1,0
    expect: {sections: [junction, corridor]}

  a_blast_scores_two_more_hits_on_a_wall:
    options: wall_breach
    map: |
      #####
      #...A
      #.###
    sections: |
      #####
      #aabb
      #a###
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2, traits: [blast]}}
    tiles: [straight_4, t_junction]
    tokens: bogus
    dice: [4, 1, 3, 2, 1, 6, 6, 6]
    play:
      - shoot A 1,1
    expect: {sections: [junction, corridor, corridor]}

  a_bent_corridor_can_be_breached_too:
    options: wall_breach
    map: |
      ##
      A.
      .#
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: [straight_4, t_junction]
    tokens: bogus
    dice: [5, 4, 3, 2, 1]
    play:
      - melee A 0,0
    expect: {sections: [junction, corridor]}

  a_longer_corridor_cannot_be_breached:
    options: wall_breach
    map: |
      ####
      .A..
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: t_junction
    play:
      - cannot melee A 1,0
      - cannot melee A 2,0
    expect: {A: {actions: 2}}

  no_breach_is_offered_without_a_junction_in_the_deck:
    options: wall_breach
    map: |
      ###
      .A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: straight_4
    start: {exhausted: tiles}
    play:
      - cannot melee A 1,0
    expect: {A: {actions: 2}}

  no_breach_is_offered_off_the_edge_of_the_table:
    options: wall_breach
    margin: 0
    map: |
      .A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: t_junction
    play:
      - cannot melee A 1,-1
      - cannot melee A 1,1
    expect: {A: {actions: 2}}

  a_breach_that_meets_another_section_joins_it_and_uses_up_the_junction:
    options: wall_breach
    map: |
      .x..
      ####
      .A.#
    sections: |
      aaaa
      ####
      bbb#
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: t_junction
    start: {exhausted: tiles}
    dice: [5, 4, 3, 2, 1]
    play:
      - melee A 1,1
      - move A x
    expect: {A: {at: x}, connections: 0}
