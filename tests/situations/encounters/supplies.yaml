situations:
  taking_supplies_is_an_action:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: supplies, face: up}
    play: [use A x take]
    expect: {items: [supplies], A: {actions: 1}}

  supplies_unjam_a_weapon_for_free:
    map: |
      A.
    pieces:
      A: {unit: trooper, jammed: true}
      x: {encounter: supplies, held_by: A}
    play: [use A x unjam]
    expect: {A: {jammed: false, actions: 2}, discards: [supplies]}

  supplies_give_a_grenade:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: supplies, held_by: A}
    dice: [5, 3, 2, 4, 2]
    play:
      - use A x grenade
      - shoot A s with grenade
      - cannot shoot A 3,0 with grenade
    expect: {s: dead, items: [], A: {actions: 1}}

  supplies_put_three_shots_in_an_empty_weapon:
    map: |
      A.
    pieces:
      A: {unit: flamer, shots: 0}
      x: {encounter: supplies, held_by: A}
    play: [use A x reload]
    expect: {A: {shots: 3, actions: 2}}

  supplies_do_not_top_up_a_weapon:
    map: |
      A.
    pieces:
      A: {unit: flamer, shots: 1}
      x: {encounter: supplies, held_by: A}
    play: [cannot use A x reload]

  supplies_heal_one_hit_of_any_model_of_the_squad:
    map: |
      A..B
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, hits: 3, hits_left: 1}
      x: {encounter: supplies, held_by: A}
    play: [guard A, use B x heal]
    expect: {B: {hits: 2}, items: [], A: {actions: 1}}

  another_squad_cannot_use_the_supplies:
    map: |
      A..B
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, hits_left: 1, player: 2}
      x: {encounter: supplies, held_by: A}
    players: 2
    play: [end, cannot use B x heal]
    expect: {items: [supplies]}

  supplies_heal_before_an_attack_with_no_command_point:
    map: As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, hits_left: 1}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      z: {encounter: supplies, held_by: A}
    dice: [1, 1, 1, 6, 6, 6]
    play: [end, cannot use A z grenade, use A z heal]
    expect: {A: {hits: 2}, z: gone}

  a_jam_cleared_before_an_attack_lets_overwatch_fire:
    map: As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 1}, jammed: true, overwatch: 1}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      z: {encounter: supplies, held_by: A}
    dice: [6, 1, 1, 6]
    play: [end, use A z unjam]
    expect: {s: dead}

  supplies_can_be_spent_in_another_players_turn_but_a_skull_cannot_be_launched:
    players: 2
    map: A.B.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, hits_left: 1, player: 2}
      z: {encounter: supplies, held_by: B}
      k: {encounter: servo_skull, held_by: B}
    play: [cannot use B k, use B z heal]
    expect: {B: {hits: 2}, A: {actions: 2}}
