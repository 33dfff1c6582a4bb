situations:
  two_artifacts_brought_out_win_a_lone_treasure_hunt:
    scenario: treasure_hunt
    map: |
      eAx
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      x: {encounter: artifact, face: up}
      z: {encounter: artifact, held_by: A}
    play:
      - use A x
      - leave A
    expect: {outcome: victory, honor: 4}

  one_artifact_brought_out_is_a_withdrawal:
    scenario: treasure_hunt
    map: |
      eA
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      z: {encounter: artifact, held_by: A}
    play:
      - leave A
    expect: {outcome: withdrawal, honor: 2}

  the_artifacts_of_a_squad_that_died_aboard_do_not_count:
    scenario: treasure_hunt
    players: 2
    map: |
      eA#Bs
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
      x: {encounter: artifact, held_by: A}
      w: {encounter: artifact, held_by: A}
      z: {encounter: artifact, held_by: B}
    dice: [6, 6, 6, 1, 1]
    play:
      - leave A
      - end
    expect: {outcome: withdrawal, honor: [4, 0]}

  the_hunt_does_not_end_in_the_round_that_the_search_does:
    scenario: treasure_hunt
    map: |
      A.D
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    start: {exhausted: tokens}
    dice: [6]
    play:
      - end
    expect: {outcome: none}

  the_hunt_ends_a_round_after_the_last_token_and_those_aboard_count_as_out:
    scenario: treasure_hunt
    map: |
      A.D
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      x: {encounter: artifact, held_by: A}
      z: {encounter: artifact, held_by: A}
    start: {exhausted: tokens}
    dice: [6, 6]
    play:
      - end
      - end
    expect: {A: exited, outcome: victory, honor: 4}

  a_face_down_token_keeps_the_hunt_going:
    scenario: treasure_hunt
    map: |
      A.x
    sections: |
      aab
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      x: {encounter: bogus}
    start: {exhausted: tokens}
    dice: [6, 6, 6]
    play:
      - end
      - end
      - end
    expect: {outcome: none, counters: {time_left: 0}}

  undrawn_artifacts_appear_in_the_farthest_section_of_a_closed_hulk:
    scenario: treasure_hunt
    map: |
      A....x.
    sections: |
      aabbccc
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tokens: [bogus, artifact]
    start: {exhausted: tokens}
    dice: [6, 6, 6, 6, 6, 6]
    play:
      - end
      - move A x
      - use A 5,0
      - end
      - end
      - end
      - end
      - end
    expect: {items: [artifact], outcome: none}

  a_closed_hulk_gives_the_hunt_five_rounds_more:
    scenario: treasure_hunt
    map: |
      A....x.
    sections: |
      aabbccc
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tokens: [artifact]
    start: {exhausted: tokens}
    dice: [6, 6, 6, 6, 6, 6, 6]
    play:
      - end
      - end
      - end
      - end
      - end
      - end
      - end
    expect: {face_up: [artifact], outcome: withdrawal}

  an_open_connection_and_an_undrawn_token_keep_the_hunt_going:
    scenario: treasure_hunt
    map: |
      A.D
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tokens: [artifact]
    start: {exhausted: tokens}
    dice: [6, 6, 6]
    play:
      - end
      - end
      - end
    expect: {face_up: [], counters: {time_left: 0}, outcome: none}

  the_treasure_deck_is_not_refilled:
    scenario: treasure_hunt
    map: |
      Ax+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: straight_3
    start: {exhausted: tokens, discards: [bogus]}
    play:
      - move A x
    expect: {sections: 2, tokens: 0}

  fire_spares_an_artifact_that_the_hunt_needs:
    scenario: treasure_hunt
    map: |
      A..x
    sections: |
      aabb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 3, traits: [burn]}}
      x: {encounter: artifact}
    dice: [6, 6, 6]
    play:
      - shoot A x
    expect: {face_up: [artifact]}

  sealing_the_hulk_brings_no_artifact_while_a_wall_can_be_broken:
    scenario: treasure_hunt
    service_way: true
    map: |
      e...Ax+
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    tiles: [room_one_end, straight_3]
    tokens: [supplies, supplies, artifact, artifact]
    start: {exhausted: [tiles, tokens], buffers: 0, crossing: false}
    dice: [6]
    play: [move A x, place 1, "move A 8,0", end]
    expect: {face_up: [supplies, supplies], weak_walls: 2}
