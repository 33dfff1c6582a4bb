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
