situations:
  a_pod_defends_with_three_dice_and_one_hit_destroys_it_for_an_objective:
    scenario: no_escape
    map: |
      A..pD
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      p: {encounter: escape_pod, face: up}
    dice: [4, 1, 3, 2, 1]
    play:
      - shoot A p
    expect: {p: gone, objectives: 1, honor: 3, outcome: none}

  the_last_pod_wins_at_once:
    scenario: no_escape
    map: |
      A..pD
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      p: {encounter: escape_pod, face: up}
    start: {objectives_done: 1}
    dice: [4, 1, 3, 2, 1]
    play:
      - shoot A p
    expect: {outcome: victory}

  an_enemy_leaves_a_marine_alone_to_board_a_pod_and_the_game_is_lost:
    scenario: no_escape
    map: |
      As....p.D
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      p: {encounter: escape_pod, face: up}
    play:
      - end
    expect: {A: {hits: 2}, outcome: defeat}

  a_boarded_pod_is_a_defeat_even_with_a_marine_out:
    scenario: no_escape
    map: |
      eBAs....p.D
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
      p: {encounter: escape_pod, face: up}
    play:
      - leave B
      - end
    expect: {outcome: defeat}

  an_enemy_fights_a_marine_who_stands_between_it_and_the_pod:
    scenario: no_escape
    map: |
      sA..p.D
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      p: {encounter: escape_pod, face: up}
    dice: [3, 1, 1, 2, 2, 2, 1, 1, 2, 2, 6]
    play:
      - end
    expect: {A: {hits: 1}, outcome: none}

  a_face_down_pod_lures_nobody:
    scenario: no_escape
    map: |
      A.......s..p
    sections: |
      aaaaaaaaaabb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 2}
      p: {encounter: escape_pod}
    dice: [6]
    play:
      - end
    expect: {s: {at: [4, 0]}}

  a_blip_makes_for_a_known_pod:
    scenario: no_escape
    map: |
      A#######
      ...b..p.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 1}
      p: {encounter: escape_pod, face: up}
    dice: [6]
    play:
      - end
    expect: {outcome: defeat}

  ambushers_are_not_placed_on_a_pod_and_do_not_step_on_it:
    scenario: no_escape
    map: |
      Ax...zp
    sections: |
      abbbbbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      z: {encounter: ambush}
      p: {encounter: escape_pod, face: up}
    blips: [1, 3]
    play:
      - move A x
    expect: {enemies: 2, outcome: none}

  missing_pods_appear_when_the_hulk_closes_for_good:
    scenario: no_escape
    service_way: true
    map: |
      ....Ax+
    sections: |
      aaabbbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tokens: [escape_pod, escape_pod]
    start: {exhausted: [tiles, tokens]}
    play:
      - move A x
    expect: {face_up: [escape_pod, escape_pod]}

  sealing_the_hulk_brings_no_pod_while_a_wall_can_be_broken:
    scenario: no_escape
    service_way: true
    map: |
      ....Ax+
    pieces:
      A: {unit: trooper}
    tiles: [room_one_end, straight_3]
    tokens: [data, data, escape_pod, escape_pod]
    start: {exhausted: [tiles, tokens], buffers: 0, crossing: false}
    play: [move A x, place 1]
    expect: {face_up: [], weak_walls: 2}

  an_enemy_is_not_knocked_back_onto_a_pod:
    scenario: no_escape
    map: |
      A.spD
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [knockback]}}
      s: {unit: stalker, defense: 2, hits: 2}
      p: {encounter: escape_pod, face: up}
    dice: [5, 3, 4, 2]
    play:
      - shoot A s
    expect: {s: {hits: 1, at: s}, outcome: none}

  an_enemy_does_not_fall_onto_a_pod:
    scenario: no_escape
    map: |
      A.ypsxD
    sections: |
      aaaabbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, hits: 2}
      p: {encounter: escape_pod, face: up}
      x: {encounter: collapse, face: up}
    dice: [5, 3, 4, 2, 1, 3, 3, 2, 1, 6, 6]
    play:
      - shoot A s
    expect: {s: {at: y}, outcome: none}

  an_enemy_that_stands_on_a_pod_as_it_is_found_still_runs_for_it:
    scenario: no_escape
    map: |
      Ax...p.sD
    sections: |
      abbbbbbbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 1}
      p: {encounter: escape_pod}
    dice: [6]
    play:
      - end
      - move A x
      - end
    expect: {outcome: defeat}

  a_blip_that_stands_on_a_pod_as_it_is_found_still_runs_for_it:
    scenario: no_escape
    map: |
      Ax##############
      #..p...........b
    sections: |
      ab##############
      #bbbbbbbbbbbbbbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 1}
      p: {encounter: escape_pod}
    dice: [6]
    play:
      - end
      - move A x
      - end
    expect: {outcome: defeat}
