situations:
  a_door_has_two_hits_and_defends_with_two_dice_then_one:
    map: |
      A.D.
    pieces:
      A: {unit: trooper}
    dice: [5, 3, 4, 2, 5, 3, 4]
    play: [shoot A D, shoot A D]
    expect: {D: gone}

  one_hit_leaves_a_door_standing:
    map: |
      A.D.
    pieces:
      A: {unit: trooper}
    dice: [5, 3, 4, 2]
    play: [shoot A D]
    expect: {D: {hits: 1}}

  a_melee_that_wins_against_a_door_scores_one_more_hit:
    map: |
      AD.
    pieces:
      A: {unit: trooper}
    dice: [5, 3, 4, 2]
    play: [melee A D]
    expect: {D: gone}

  a_melee_that_loses_against_a_door_scores_nothing_and_is_not_hit_back:
    map: |
      AD.
    pieces:
      A: {unit: trooper}
    dice: [2, 1, 6, 5]
    play: [melee A D]
    expect: {D: {hits: 2}, A: {hits: 2}}

  marines_cannot_open_a_door:
    map: |
      AD.x
    pieces:
      A: {unit: trooper}
    play: [cannot use A D, cannot move A x]

  a_door_is_not_a_kill:
    map: |
      AD.
    pieces:
      A: {unit: trooper}
    dice: [6, 5, 4, 1]
    play: [shoot A D]
    expect: {D: gone, kills: 0}
