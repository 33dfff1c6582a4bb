situations:
  the_gullet_drags_and_bites:
    map: B....xy.A
    pieces: {A: {unit: trooper, hits: 2, defense: 1}, B: {unit: trooper, hits: 2}, x: {encounter: gullet, face: up}}
    dice: [6, 1, 1, 5, 6]
    play: [end]
    expect: {A: {at: y, hits: 1}, B: {at: "0,0"}}

  musk_takes_a_die_from_an_enemy_in_melee:
    map: xAs
    pieces: {A: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 2}, x: {encounter: musk_gland, face: up}}
    dice: [6, 1]
    play: [use A x, melee A s]
    expect: {s: dead, A: {statuses: [reeking]}}

  a_sac_that_is_left_hatches:
    map: A#.x.
    pieces: {A: {unit: trooper}, x: {encounter: ripe_sac, face: up}}
    dice: [6, 6]
    play: [end, end]
    expect: {enemies: 2, x: gone}

  a_sac_that_is_cut_out_poisons_and_does_not_hatch:
    map: Ax.
    pieces: {A: {unit: trooper}, x: {encounter: ripe_sac, face: up}}
    dice: [6]
    play: [end, use A x]
    expect: {honor: 2, A: {statuses: [poisoned]}, marked: []}
