situations:
  a_blip_of_three_buys_three_of_the_common_unit:
    map: |
      A#####
      x..b..
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 3}
    play:
      - move A x
    expect: {enemy_units: [stalker, stalker, stalker]}

  enemies_with_no_room_are_lost:
    map: |
      A###
      x..b
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 3}
    play:
      - move A x
    expect: {enemies: 2}

  a_blip_of_two_cannot_afford_the_tyrant:
    enemies: brood
    map: |
      A#####
      x..b..
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 2}
    play:
      - move A x
    expect: {enemy_units: [stalker, stalker]}

  the_swarm_is_led_by_a_matriarch:
    enemies: swarm
    map: |
      A#####
      x..b..
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 0}
    play:
      - move A x
    expect: {enemy_units: [matriarch, skitter]}

  the_cult_is_led_by_a_prophet:
    enemies: cult
    map: |
      A#####
      x..b..
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 0}
    play:
      - move A x
    expect: {enemy_units: [prophet]}

  half_points_buy_half_cost_specials:
    enemies: two_skitters
    map: |
      A#####
      x..b..
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 1}
    play:
      - move A x
    expect: {enemy_units: [skitter, skitter]}

  a_special_that_died_does_not_return_to_the_pool:
    enemies: two_skitters
    map: |
      A######
      x...b..
      ######.
      ######c
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 3, traits: [blast]}}
      b: {blip: 1}
      c: {blip: 2}
    dice: [6, 6, 6, 1, 1]
    play:
      - move A x
      - shoot A 4,1
      - command A
      - move A 3,1
      - command A
      - move A 6,1
    start: {command: 2}
    expect: {kills: 2, enemy_units: [ripper]}
