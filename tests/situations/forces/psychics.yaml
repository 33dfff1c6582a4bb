situations:
  a_psychic_attacks_once_a_turn_through_walls_with_a_die_for_each_rank:
    map: |
      A#####s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, command: 0, move: 6, weapon: {dice: 2}, hits: 3}
      s: {unit: oracle, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [5, 4, 1, 1, 3, 2, 6]
    play:
      - end
    expect: {A: {hits: 1}}

  a_psychic_cannot_reach_seven_squares:
    map: |
      A######s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: oracle, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [6]
    play:
      - end
    expect: {A: {hits: 2}}

  a_psychic_is_not_hit_back:
    map: |
      A#s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: oracle, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [1, 1, 1, 1, 6, 6, 6]
    play:
      - end
    expect: {s: {hits: 1}}

  an_adept_attacks_with_one_die_and_then_has_one_action_to_shoot:
    map: |
      A...s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, command: 0, move: 6, weapon: {dice: 2}, hits: 3}
      s: {unit: adept, defense: 2, melee: 3, hits: 1, move: 6, weapon: {dice: 2}}
    dice: [4, 3, 2, 4, 1, 3, 2, 6]
    play:
      - end
    expect: {A: {hits: 1}}

  a_seer_has_two_dice_and_a_master_three:
    map: |
      s#A##t
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, command: 0, move: 6, weapon: {dice: 2}, hits: 6}
      s: {unit: adept_seer, defense: 2, melee: 3, hits: 1, move: 6}
      t: {unit: adept_master, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [5, 4, 3, 2, 6, 5, 4, 3, 2, 6]
    play:
      - end
    expect: {A: {hits: 1}}
