situations:
  two_overkill_kills_a_ripper:
    map: |
      A...s.x
    sections: |
      1111122
    pieces:
      A: {unit: trooper}
      s: {unit: ripper, defense: 2, hits: 2}
      x: {encounter: ambush}
    dice: [6, 5, 4, 1]
    play: [shoot A s]
    expect: {s: dead, A: {hits: 2, jammed: false, at: A}, threat: 0}

  dice_are_sorted_before_they_are_compared:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 5}
    dice: [5, 6, 1, 4]
    play: [shoot A s]
    expect: {s: {hits: 3}}

  a_win_without_overkill_scores_one_hit:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 5}
    dice: [5, 3, 5, 2]
    play: [shoot A s]
    expect: {s: {hits: 4}}

  equal_dice_score_nothing:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 5}
    dice: [5, 2, 5, 2]
    play: [shoot A s]
    expect: {s: {hits: 5}}

  the_first_difference_decides_not_the_sum:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 5}
    dice: [5, 5, 6, 1]
    play: [shoot A s]
    expect: {s: {hits: 5}, A: {hits: 2}}

  an_attacker_with_a_die_left_over_wins:
    map: |
      A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 3}}
      s: {unit: stalker, hits: 5}
    dice: [5, 2, 1, 5, 2]
    play: [shoot A s]
    expect: {s: {hits: 4}}

  a_defender_with_a_die_left_over_wins:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 5, defense: 3}
    dice: [5, 2, 5, 2, 1]
    play: [shoot A s]
    expect: {s: {hits: 5}}

  a_die_equal_to_the_losers_highest_is_no_overkill:
    map: |
      A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 3}}
      s: {unit: stalker, hits: 5}
    dice: [6, 5, 4, 4, 1]
    play: [shoot A s]
    expect: {s: {hits: 3}}

  a_shot_is_never_hit_back:
    map: |
      As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 6, 5]
    play: [shoot A s]
    expect: {A: {hits: 2}}

  players_never_attack_each_other:
    map: |
      AB
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
    players: 2
    play: [cannot shoot A B, cannot melee A B]
