situations:
  an_aid_post_heals_a_hit_and_rings:
    hulk: hospital
    map: |
      A.
      ..
    pieces: {A: {unit: trooper, hits: 3, hits_left: 1}}
    play: [use A A aid_post]
    expect: {A: {hits: 2}, threat: 1}

  a_corridor_has_no_aid_post:
    hulk: hospital
    map: A..
    pieces: {A: {unit: trooper, hits: 3, hits_left: 1}}
    play: [cannot use A A aid_post]
    expect: {A: {hits: 1}}

  the_long_ward_may_hide_a_survivor:
    map: A..
    laid_from: {1: long_ward}
    pieces: {A: {unit: trooper}}
    dice: [3]
    play: ["use A 1,0 check_beds", "cannot use A 1,0 check_beds"]
    expect: {marines: 2}

  the_surgeon_heals_all_hits_quietly:
    map: A..
    laid_from: {1: operating_theatre}
    pieces: {A: {unit: trooper, hits: 3, hits_left: 1}}
    play: ["use A 1,0 operate"]
    expect: {A: {hits: 3}, threat: 0}

  the_dissection_notes_add_a_melee_die:
    map: As.
    laid_from: {1: pathology_lab}
    pieces: {A: {unit: trooper, melee: 2}, s: {unit: stalker}}
    dice: [1, 1, 6, 2, 2, 2]
    play: ["use A 1,0 read_notes", melee A s]
    expect: {s: dead}

  the_morgue_warns_of_its_ambush:
    map: Ax...........
    sections: abbbbbbbbbbbb
    laid_from: {b: morgue}
    pieces: {A: {unit: trooper}}
    play: [move A x]
    expect: {marked: ["5,0", "6,0", "7,0"], enemies: 0}

  the_morgues_ambush_comes_a_round_later:
    map: Ax..
    sections: abbb
    laid_from: {b: morgue}
    pieces: {A: {unit: trooper, melee: 2}}
    dice: [6, 1, 1, 1, 6, 6, 6]
    play: [move A x, end, end]
    expect: {log: The drawers open lands, marked: [], kills: 1}

  the_quarantine_lamps_burn_an_enemy_that_comes_in:
    map: A.....s
    sections: aaaabbc
    laid_from: {b: quarantine_lock}
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    dice: [6, 6, 5, 1, 1]
    play: [end]
    expect: {s: dead}

  a_bell_rings_by_itself_on_a_5:
    hulk: hospital
    map: A..
    pieces: {A: {unit: trooper}}
    dice: [5, 6, 4, 6]
    play: [end, end]
    expect: {threat: 3}
