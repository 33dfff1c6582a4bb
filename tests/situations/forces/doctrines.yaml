situations:
  marksmen_reroll_the_lowest_die_of_a_shot_that_would_miss:
    doctrine: marksmen
    map: |
      A..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [3, 1, 4, 2, 5]
    play:
      - shoot A s
    expect: {s: dead}

  marksmen_do_not_reroll_a_hit:
    doctrine: marksmen
    map: |
      A..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, move: 6, hits: 2}
    dice: [5, 1, 4, 2]
    play:
      - shoot A s
    expect: {s: {hits: 1}}

  marksmen_reroll_a_jam:
    doctrine: marksmen
    map: |
      A..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2, traits: [rapid_fire]}}
      s: {unit: stalker, defense: 2, melee: 3, move: 6, hits: 5}
    dice: [5, 1, 4, 2, 5, 5, 4, 2, 3]
    play:
      - burst A s
    expect: {A: {jammed: false}, s: {hits: 3}}

  a_marksman_with_a_reroll_weapon_still_rerolls_only_once:
    doctrine: marksmen
    map: |
      A..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2, traits: [reroll]}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [3, 1, 4, 2, 2]
    play:
      - shoot A s
    expect: {s: {hits: 1}}

  marksmen_do_not_reroll_in_melee:
    doctrine: marksmen
    map: |
      As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [3, 1, 4, 2, 1]
    play:
      - melee A s
    expect: {A: {hits: 1}}

  duelists_reroll_a_melee_attack_that_would_lose:
    doctrine: duelists
    map: |
      As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [3, 1, 4, 2, 1, 5]
    play:
      - melee A s
    expect: {s: dead, A: {hits: 2}}

  duelists_reroll_when_they_defend_in_melee:
    doctrine: duelists
    map: |
      As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [4, 2, 1, 3, 1, 5, 6]
    play:
      - end
    expect: {s: dead, A: {hits: 2}}

  duelists_do_not_reroll_shots:
    doctrine: duelists
    map: |
      A..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [3, 1, 4, 2]
    play:
      - shoot A s
    expect: {s: {hits: 1}}

  the_stalwart_reroll_a_defense_that_would_fail:
    doctrine: stalwart
    map: |
      A...s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6, weapon: {dice: 2}}
    dice: [4, 2, 3, 1, 5, 2, 1, 3, 1, 6]
    play:
      - end
    expect: {A: {hits: 2}}

  the_stalwart_reroll_when_they_defend_in_melee:
    doctrine: stalwart
    map: |
      As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [4, 2, 1, 3, 1, 5, 6]
    play:
      - end
    expect: {s: dead, A: {hits: 2}}

  the_stalwart_do_not_reroll_their_own_attacks:
    doctrine: stalwart
    map: |
      As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [3, 1, 4, 2, 1]
    play:
      - melee A s
    expect: {A: {hits: 1}}

  tacticians_roll_one_more_command_die_for_the_whole_squad:
    doctrine: tacticians
    from_the_start: true
    map: |
      AB
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, move: 6, weapon: {dice: 2}, command: 2}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    dice: [5, 4, 6]
    expect: {command: 2}

  sappers_score_one_more_hit_on_a_door:
    doctrine: sappers
    map: |
      A.D.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    dice: [4, 1, 3, 2]
    play:
      - shoot A D
    expect: {doors: 0}

  sappers_score_one_more_hit_on_a_barricade:
    doctrine: sappers
    map: |
      A.x.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      x: {encounter: barricade, face: up, hits: 3}
    dice: [4, 1, 3, 2, 1]
    play:
      - shoot A x
    expect: {x: {hits: 1}}

  sappers_score_one_more_hit_on_a_wall:
    doctrine: sappers
    options: wall_breach
    map: |
      ###
      .A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: [straight_4, t_junction]
    tokens: bogus
    dice: [4, 1, 3, 2, 1]
    play:
      - melee A 1,0
    expect: {sections: [junction, corridor]}

  sappers_score_nothing_more_on_a_miss_or_on_an_enemy:
    doctrine: sappers
    map: |
      .D.A.s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, move: 6, hits: 2}
      D: {door: closed}
    dice: [2, 1, 3, 2, 4, 1, 3, 2]
    play:
      - shoot A D
      - shoot A s
    expect: {D: {hits: 2}, s: {hits: 1}}

  sappers_start_with_a_grenade_each:
    doctrine: sappers
    from_the_start: true
    map: |
      AB
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    expect: {A: {shots: [1]}, B: {shots: [1]}}

  grenadiers_start_with_two_grenades_each:
    doctrine: grenadiers
    from_the_start: true
    map: |
      AB
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    expect: {A: {shots: [2]}, B: {shots: [2]}}
