situations:
  a_shambler_that_is_left_wounded_grows_back:
    map: A#s
    pieces: {A: {unit: trooper}, s: {unit: shambler, hits_left: 1}}
    dice: [6]
    play: [end]
    expect: {s: {hits: 2}}

  a_puffball_chokes_those_near_it:
    map: BA.s
    pieces: {A: {unit: trooper, weapon: {dice: 2}}, B: {unit: trooper}, s: {unit: puffball}}
    dice: [6, 5, 1]
    play: [shoot A s]
    expect: {A: {statuses: [choking]}, B: {statuses: []}}

  a_lasher_pulls_a_marine_out_of_the_line:
    map: BA...xs
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: lasher, melee: 0}}
    dice: [6]
    play: [end, "cannot move A 1,0"]
    expect: {A: {at: x, statuses: [entangled]}}

  a_spore_tower_reaches_through_walls:
    map: .A.#s
    pieces: {A: {unit: trooper}, s: {unit: spore_tower}}
    dice: [6]
    play: [end]
    expect: {marked: ["0,0", A, "2,0"]}

  the_heartrot_marks_every_marine_near_it:
    map: B.A....s
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: heartrot}}
    dice: [6]
    play: [end]
    expect: {marked: [B, A]}

  the_heartrot_sheds_sporelings_when_it_is_hurt:
    map: A...............s..
    pieces: {A: {unit: trooper}, s: {unit: heartrot, hits_left: 5}}
    dice: [6, 1, 2, 2, 6]
    play: [shoot A s, end]
    expect: {s: {statuses: [fruiting]}, enemy_units: [heartrot, sporeling, sporeling]}
