situations:
  an_ambush_adds_threat_and_its_enemy_takes_one_action:
    map: |
      Ay...x
    sections: |
      122222
    pieces:
      A: {unit: trooper}
      x: {encounter: ambush}
    dice: [5, 2, 1, 4, 3]
    play: [move A y]
    expect: {threat: 1, enemies: 1, x: gone, discards: [ambush], A: {hits: 1, actions: 1}}

  an_ambush_flips_the_blip_after_the_one_that_went_to_the_pool:
    map: |
      Ay.........x.
    sections: |
      1222222222222
    pieces:
      A: {unit: trooper}
      x: {encounter: ambush}
    blips: [1, 3]
    play: [move A y]
    expect: {threat: 1, enemies: 3}

  with_no_supply_an_ambush_draws_from_the_pool:
    map: |
      Ay.........x.
    sections: |
      1222222222222
    pieces:
      A: {unit: trooper}
      x: {encounter: ambush}
    start: {threat: 2, exhausted: blips}
    play: [move A y]
    expect: {threat: 1, enemies: 1}

  with_no_supply_and_no_pool_an_ambush_is_empty:
    map: |
      Ay..x
    sections: |
      12222
    pieces:
      A: {unit: trooper}
      x: {encounter: ambush}
    start: {exhausted: blips}
    play: [move A y]
    expect: {enemies: 0, x: gone}

  overwatch_fires_in_an_ambush:
    map: |
      Ay...x
    sections: |
      122222
    pieces:
      A: {unit: trooper}
      x: {encounter: ambush}
    dice: [5, 3, 4, 2]
    play: [overwatch A, move A y]
    expect: {enemies: 0, A: {overwatch: 0}}
