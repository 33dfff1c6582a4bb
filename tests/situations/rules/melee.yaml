situations:
  melee_rolls_melee_dice_on_both_sides:
    map: |
      As
    pieces:
      A: {unit: trooper, melee: 3, defense: 1}
      s: {unit: stalker, hits: 5, defense: 1, melee: 4}
    dice: [6, 5, 4, 3, 2, 1, 1]
    play: [melee A s]
    expect: {s: {hits: 2}}

  a_melee_attacker_who_wins_scores_at_least_one:
    map: |
      As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 2}
    dice: [5, 3, 5, 2, 1]
    play: [melee A s]
    expect: {s: {hits: 1}}

  a_defender_who_wins_scores_his_overkill:
    map: |
      As
    pieces:
      A: {unit: trooper, hits: 3}
      s: {unit: stalker}
    dice: [3, 1, 6, 4, 3]
    play: [melee A s]
    expect: {A: {hits: 1}, s: {hits: 1}}

  a_defender_who_wins_without_overkill_scores_none:
    map: |
      As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 1, 5, 4, 3]
    play: [melee A s]
    expect: {A: {hits: 2}, s: {hits: 1}}

  a_tied_melee_hurts_nobody:
    map: |
      As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, melee: 2}
    dice: [5, 1, 5, 1]
    play: [melee A s]
    expect: {A: {hits: 2}, s: {hits: 1}}

  a_marine_who_defends_well_kills_his_attacker:
    map: |
      As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [3, 2, 1, 4, 1, 6]
    play: [end]
    expect: {s: dead, kills: 1}
