situations:
  the_squad_takes_the_skull_and_launches_it_for_free:
    map: |
      xA.
    pieces:
      A: {unit: trooper}
      x: {encounter: servo_skull, face: up}
    play: [use A x take, use A x launch]
    expect: {models: 2, marines: 1, items: [], A: {actions: 1}}

  the_skull_may_be_launched_beside_any_model_of_the_squad:
    map: |
      xA...B.
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: servo_skull, face: up}
    play: [use A x take, use B x launch]
    expect: {models: 3, A: {actions: 1}, B: {actions: 2}}

  the_skull_has_two_actions_and_no_attacks:
    map: |
      AKy.zs
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      K: {unit: servo_skull}
    play: [move K y, move K z, cannot melee K s, cannot move K y]
    expect: {K: {at: z, hits: 1}}

  the_skull_cannot_shoot_or_fight:
    map: |
      AKs
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      K: {unit: servo_skull}
    play: [cannot melee K s, cannot shoot K s]

  the_skull_passes_enemies:
    map: |
      AKs.y
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      K: {unit: servo_skull}
    play: [move K y]
    expect: {K: {at: y}}

  the_skull_blocks_no_shot:
    map: |
      AK.s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      K: {unit: servo_skull}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: dead}

  the_skull_sees_blips:
    map: |
      AK
      #y..b
    pieces:
      A: {unit: trooper}
      K: {unit: servo_skull}
      b: {blip: 1}
    play: [move K y]
    expect: {enemies: 1}

  the_skull_explores:
    map: |
      AK
      #y..+
    pieces:
      A: {unit: trooper}
      K: {unit: servo_skull}
    tiles: [straight_3]
    tokens: [data]
    play: [move K y]
    expect: {sections: 2}

  the_skull_flips_and_uses_tokens:
    map: |
      AK.yx
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      K: {unit: servo_skull}
      x: {encounter: data}
    play: [move K y, use K x]
    expect: {honor: 1}

  the_skull_has_defense_one_and_its_loss_earns_no_point:
    map: |
      A#K..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, weapon: {dice: 2}}
      K: {unit: servo_skull}
    dice: [5, 2, 4, 6]
    play: [end]
    expect: {K: dead, command: 0}

  the_skull_does_not_keep_a_game_going:
    map: |
      K.Ae
    pieces:
      A: {unit: trooper}
      K: {unit: servo_skull}
      e: {end: exit}
    play: [leave A]
    expect: {outcome: victory}

  enemies_make_for_the_skull:
    map: |
      A............sy..K
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 1}
      K: {unit: servo_skull}
    dice: [6]
    play: [end]
    expect: {s: {at: [15, 0]}}

  the_skull_is_launched_only_in_its_squads_turn:
    map: |
      A.B
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      x: {encounter: servo_skull, held_by: A}
    players: 2
    play: [end, cannot use A x launch]
    expect: {items: [servo_skull]}
