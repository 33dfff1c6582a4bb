situations:
  the_leader_is_a_blip_of_its_own:
    scenario: patricide
    enemies: brood
    map: |
      A##
      x.b
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 0}
    play:
      - move A x
    expect: {enemy_units: [stalker, stalker, tyrant]}

  killing_the_leader_earns_one_honor_and_does_not_end_the_game:
    scenario: patricide
    map: |
      eA..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: tyrant, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
    expect: {honor: 1, outcome: none}

  the_leader_dead_and_a_marine_out_win_patricide:
    scenario: patricide
    map: |
      eA..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: tyrant, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
      - leave A
    expect: {honor: 2, outcome: victory}

  any_other_kill_leaves_patricide_a_withdrawal:
    scenario: patricide
    map: |
      eA..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
      - leave A
    expect: {honor: 1, outcome: withdrawal}

  the_leader_of_the_cult_is_its_prophet:
    scenario: patricide
    enemies: cult
    map: |
      eA..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: prophet, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
      - leave A
    expect: {outcome: victory}

  the_leader_is_never_lost_for_want_of_room:
    scenario: patricide
    enemies: brood
    map: |
      Axtsu..........
    sections: |
      abbbbbbbbbbbbbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      t: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      u: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      z: {encounter: ambush, at: [3, 0]}
    blips: [1, 0]
    dice: [1, 1, 1, 2, 1]    # one of the escort of two reaches him, and dies
    play:
      - move A x
    expect: {enemy_units: [stalker, stalker, stalker, stalker, tyrant]}
