situations:
  the_overgrown_hulk_feels_a_squad_that_lays_no_tile:
    hulk: overgrown
    map: A..
    pieces: {A: {unit: trooper}}
    dice: [6]
    play: [end]
    expect: {threat: 2}

  a_squad_that_lays_a_tile_is_not_felt:
    hulk: overgrown
    map: |
      A.#
      #x+
    pieces: {A: {unit: trooper}}
    tiles: corner
    tokens: bogus
    dice: [6]
    play: [move A x, place 1, end]
    expect: {threat: 1}

  a_squad_that_lays_three_tiles_is_lost_track_of:
    hulk: overgrown
    map: A..
    pieces: {A: {unit: trooper}}
    start: {threat: 2, counters: {tiles_this_round: 3}}
    dice: [6]
    play: [end]
    expect: {threat: 2, counters: {tiles_this_round: 0}}

  an_enemy_in_the_hatchery_fights_with_a_die_more:
    map: As.
    laid_from: {1: hatchery}
    pieces: {A: {unit: trooper, melee: 2}, s: {unit: stalker}}
    dice: [6, 5, 1, 1, 1, 1]
    play: [melee A s]
    expect: {s: dead}

  the_maws_floor_is_slick:
    map: A...yz
    laid_from: {1: maw_chamber}
    pieces: {A: {unit: trooper}}
    play: [cannot move A z, move A y]
    expect: {A: {at: y}}

  the_spore_garden_hides_whoever_is_shot_at:
    map: A..s
    laid_from: {1: spore_garden}
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    dice: [5, 4, 1, 1, 6]
    play: [shoot A s]
    expect: {s: {hits: 1}}

  the_acid_pool_corrodes_a_marine_who_stays:
    map: A..
    laid_from: {1: acid_pool}
    pieces: {A: {unit: trooper}}
    dice: [6]
    play: [end]
    expect: {A: {statuses: [corroded]}}

  the_acid_pool_corrodes_an_enemy_that_wades_in:
    map: A...................s
    sections: aaaaaaaaaaaaaaaaaabbc
    laid_from: {b: acid_pool}
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    dice: [6]
    play: [end]
    expect: {s: {statuses: [corroded]}, A: {statuses: []}}

  cutting_the_nerve_stuns_every_enemy:
    map: A....s
    laid_from: {1: nerve_cluster}
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    start: {threat: 3}
    play: ["use A 2,0 sever"]
    expect: {s: {statuses: [stunned]}, threat: 1, honor: 1}
