situations:
  an_enemy_shooter_that_sees_a_marine_stands_and_shoots_twice:
    map: |
      A.......s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, command: 0, move: 6, weapon: {dice: 2}, hits: 3}
      s: {unit: thrall_gunner, defense: 2, melee: 3, hits: 1, move: 6, weapon: {dice: 2}}
    dice: [4, 1, 3, 2, 4, 1, 3, 2, 6]
    play:
      - end
    expect: {A: {hits: 1}, s: {at: s}}

  an_enemy_shooter_advances_only_until_it_sees_a_marine:
    map: |
      A..x
      ###.
      ###.
      ###s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: thrall_gunner, defense: 2, melee: 3, hits: 1, move: 6, weapon: {dice: 2}}
    dice: [4, 1, 3, 2, 6]
    play:
      - end
    expect: {A: {hits: 1}, s: {at: x}}

  an_enemy_rifle_fires_twice_within_six_and_jams_on_a_double:
    map: |
      A...s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: thrall_gunner, defense: 2, melee: 3, hits: 1, move: 6, weapon: {dice: 2, traits: [rapid_fire]}}
    dice: [2, 1, 3, 2, 4, 4, 4, 2, 3, 3, 6]
    play:
      - end
    expect: {A: {hits: 1}, s: {jammed: true}}

  an_enemy_with_knockback_pushes_a_marine_away:
    map: |
      xA..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: thrall_breaker, defense: 2, melee: 3, hits: 1, move: 6, weapon: {dice: 3, traits: [knockback]}}
    dice: [4, 1, 1, 3, 2, 1, 1, 1, 3, 2, 6]
    play:
      - end
    expect: {A: {hits: 1, at: x}}

  an_enemy_with_a_heavy_weapon_moves_four:
    map: |
      A###########
      ...x.......s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: thrall_lancer, defense: 2, melee: 3, hits: 1, move: 6, weapon: {dice: 4, traits: [heavy]}}
    dice: [6]
    play:
      - end
    expect: {s: {at: x}}

  enemy_fire_burns_a_whole_file_of_marines_with_one_roll:
    map: |
      AB..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: scorcher, defense: 2, melee: 3, hits: 1, move: 6, weapon: {dice: 3, traits: [burn]}}
    dice: [4, 1, 1, 3, 2, 3, 2, 1, 1, 1, 3, 2, 3, 2, 6]
    play:
      - end
    expect: {A: {hits: 1}, B: {hits: 1}}

  an_enemy_does_not_shoot_through_another:
    map: |
      A...ts
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      t: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 0}
      s: {unit: thrall_gunner, defense: 2, melee: 3, hits: 1, move: 0, weapon: {dice: 2}}
    dice: [6]
    play:
      - end
    expect: {A: {hits: 2}}

  overwatch_fires_before_an_enemy_shoots:
    map: |
      A.......s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: thrall_gunner, defense: 2, melee: 3, hits: 1, move: 6, weapon: {dice: 2}}
    dice: [6, 5, 1, 1, 6]
    play:
      - overwatch A
      - end
    expect: {s: dead, A: {hits: 2}}

  a_ripper_scores_one_more_hit_on_a_door:
    map: |
      A........Ds
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: ripper, defense: 2, melee: 3, hits: 1, move: 1}
    dice: [4, 1, 1, 3, 2, 6]
    play:
      - end
    expect: {doors: 0}
