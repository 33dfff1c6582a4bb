situations:
  a_target_seven_squares_off_cannot_be_shot_in_the_dark:
    options: darkness
    map: |
      t......A.....s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      t: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [6, 5, 1, 1]
    play:
      - cannot shoot A t
      - shoot A s
    expect: {s: dead}

  a_friend_lights_up_a_distant_target:
    options: darkness
    map: |
      A.........sB
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
    expect: {s: dead}

  a_fire_lights_up_a_distant_target:
    options: darkness
    map: |
      A.........s...x.
    sections: |
      aaaaaaaaaaaaabbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    start: {burning: x}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
    expect: {s: dead}

  a_blip_seven_squares_off_stays_hidden:
    options: darkness
    map: |
      Ax......b
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 1}
    play:
      - move A x
    expect: {blips: 1, enemies: 0}

  a_blip_six_squares_off_flips:
    options: darkness
    map: |
      Ax.....b
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 1}
    play:
      - move A x
    expect: {blips: 0, enemies: 1}

  a_connection_seven_squares_off_is_not_exposed:
    options: darkness
    map: |
      Ax......+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    play:
      - move A x
    expect: {sections: 1}

  a_connection_six_squares_off_is_exposed:
    options: darkness
    map: |
      Ax.....+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: straight_3
    tokens: bogus
    play:
      - move A x
    expect: {sections: 2}

  overwatch_waits_until_the_enemy_comes_into_the_light:
    options: darkness
    map: |
      A..........s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 2}
    dice: [6]
    play:
      - overwatch A
      - end
    expect: {s: {at: [7, 0]}}

  using_a_generator_lifts_the_darkness_for_good:
    options: darkness
    map: |
      .DgA.........s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 0}
      g: {encounter: generator, face: up}
    dice: [6, 6, 5, 1, 1]
    play:
      - cannot shoot A s
      - use A g
      - end
      - shoot A s
    expect: {s: dead}

  a_generator_lifts_the_darkness_with_no_door_left_to_work:
    options: darkness
    map: |
      gA.........s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      g: {encounter: generator, face: up}
    dice: [6, 5, 1, 1]
    play:
      - use A g
      - shoot A s
    expect: {s: dead}

  the_lights_of_a_generator_need_switching_on_only_once:
    options: darkness
    map: |
      gA
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      g: {encounter: generator, face: up}
    play:
      - use A g
      - cannot use A g
    expect: {A: {actions: 1}}

  a_friend_who_lights_up_a_connection_exposes_it:
    options: darkness
    map: |
      A.......+
      #########
      B..x#####
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    tiles: straight_3
    tokens: bogus
    play:
      - move B x
    expect: {sections: 2}

  the_lights_expose_a_connection_that_a_marine_looks_down:
    options: darkness
    map: |
      gA.........+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      g: {encounter: generator, face: up}
    tiles: straight_3
    tokens: bogus
    play:
      - use A g
    expect: {sections: 2}
