situations:
  a_medic_heals_an_adjacent_friend_one_hit_on_a_four:
    map: |
      AB
    pieces:
      A: {unit: medic, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, command: 0, move: 6, weapon: {dice: 2}, hits: 3, hits_left: 1}
    dice: [4]
    play:
      - use A A heal
    expect: {B: {hits: 2}, A: {actions: 1}}

  a_medic_fails_on_a_three:
    map: |
      AB
    pieces:
      A: {unit: medic, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, hits_left: 1}
    dice: [3]
    play:
      - use A A heal
    expect: {B: {hits: 1}, A: {actions: 1}}

  a_medic_treats_neither_himself_nor_the_unhurt_nor_the_distant:
    map: |
      CA.B
    pieces:
      A: {unit: medic, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, hits_left: 1}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, hits_left: 1}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    play:
      - cannot use A A heal
    expect: {A: {actions: 2}}

  a_medic_treats_a_marine_of_another_squad:
    players: 2
    map: |
      AB
    pieces:
      A: {unit: medic, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2, hits_left: 1}
    dice: [6]
    play:
      - use A A heal
    expect: {B: {hits: 2}}

  a_medic_cannot_reach_across_a_pinched_diagonal:
    map: |
      A#
      #B
    pieces:
      A: {unit: medic, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, hits_left: 1}
    play:
      - cannot use A A heal
    expect: {B: {hits: 1}}

  a_heavy_weapon_moves_its_bearer_four:
    map: |
      A...xz
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 4, traits: [heavy]}}
    play:
      - cannot move A z
      - move A x
    expect: {A: {at: x}}

  a_bulwark_moves_five:
    map: |
      A....xz
    pieces:
      A: {unit: bulwark, weapon: {dice: 2}}
    play:
      - cannot move A z
      - move A x
    expect: {A: {at: x}}

  a_bulwark_with_a_heavy_weapon_moves_four:
    map: |
      A...xz
    pieces:
      A: {unit: bulwark, move: 5, weapon: {dice: 4, traits: [heavy]}}
    play:
      - cannot move A z
      - move A x
    expect: {A: {at: x}}

  a_heavy_weapon_does_not_shorten_a_bought_move:
    map: |
      A..x
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 4, traits: [heavy]}}
    start: {command: 1}
    play:
      - command A
      - move A x
    expect: {A: {at: x, actions: 2}, command: 0}

  a_medic_cannot_reach_a_friend_between_two_enemies:
    map: |
      As
      tB
    pieces:
      A: {unit: medic}
      B: {unit: trooper, hits: 2, hits_left: 1}
      s: {unit: stalker}
      t: {unit: stalker}
    play:
      - cannot use A A heal
    expect: {A: {actions: 2}}
