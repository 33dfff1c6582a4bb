situations:
  an_overcharged_gun_has_one_more_die_and_backfires_on_a_miss:
    map: xA.....s
    pieces:
      A: {unit: trooper, hits: 2, weapon: {dice: 1}, defense: 1}
      s: {unit: stalker, defense: 1}
      x: {encounter: armourers_bench, face: up}
    dice: [1, 2, 6, 6, 1, 3]
    play: [use A x, shoot A s]
    expect: {A: {hits: 1, statuses: []}}

  the_laser_marks_a_line_to_the_farthest:
    map: x.AB.
    pieces: {A: {unit: trooper}, B: {unit: trooper}, x: {encounter: defence_laser, face: up}}
    dice: [6]
    play: [end]
    expect: {marked: ["1,0", A, B]}

  pulling_the_lasers_cell_stops_it:
    map: xA.
    pieces: {A: {unit: trooper}, x: {encounter: defence_laser, face: up}}
    dice: [6]
    play: [end, use A x]
    expect: {marked: [], A: {arms: [rifle, grenade]}}

  the_boarding_shield_stops_two_attacks_and_breaks:
    map: xAs
    pieces:
      A: {unit: trooper, hits: 2, melee: 1}
      s: {unit: stalker, melee: 1}
      x: {encounter: boarding_shield, face: up}
    start: {command: 1}
    dice: [1, 6, 1, 6]
    play: [use A x, melee A s, command A, melee A s]
    expect: {A: {hits: 2}, x: gone}

  a_stun_charge_catches_friend_and_foe:
    map: xA..Bst.u
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
      u: {unit: stalker}
      x: {encounter: stun_charges, face: up}
    play: [use A x, use A x throw, choose s]
    expect:
      B: {statuses: [out_cold]}
      s: {statuses: [out_cold]}
      t: {statuses: [out_cold]}
      u: {statuses: []}
      x: {counters: {charge: 1}}
