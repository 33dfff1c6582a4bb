situations:
  a_blast_door_is_opened_from_afar:
    hulk: warship
    map: A......D..
    pieces: {A: {unit: trooper}}
    play: [use A A blast_door]
    expect: {D: {open: true}}

  a_blast_door_crushes_what_stands_in_it:
    hulk: warship
    map: A...d..
    pieces: {A: {unit: trooper}, d: {door: open}, s: {unit: stalker, at: [4, 0]}}
    dice: [6, 1, 1, 1, 1, 2, 2]
    play: [use A A blast_door]
    expect: {s: dead, d: {open: false}}

  a_blast_door_can_be_too_far:
    hulk: warship
    map: A........D..
    pieces: {A: {unit: trooper}}
    play: [cannot use A A blast_door]
    expect: {D: {open: false}}

  the_gun_deck_adds_a_shot_die:
    map: A..s
    laid_from: {1: gun_deck}
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    dice: [1, 2, 6, 3, 3]
    play: [shoot A s]
    expect: {s: dead}

  the_magazine_has_grenades:
    map: A..
    laid_from: {1: shell_magazine}
    pieces: {A: {unit: trooper}}
    play: ["use A 1,0 draw_stores"]
    expect: {A: {arms: [rifle, grenade]}}

  a_miss_in_the_magazine_sets_off_a_shell:
    map: A..s
    sections: aabb
    laid_from: {a: shell_magazine}
    pieces: {A: {unit: trooper, defense: 1, hits: 9}, s: {unit: stalker}}
    dice: [1, 2, 6, 6, 6, 1, 5]
    play: [shoot A s]
    expect: {A: {hits: 8}}

  the_bridge_gives_command_points_once:
    map: A..
    laid_from: {1: command_bridge}
    pieces: {A: {unit: trooper}}
    play: ["use A 1,0 take_command", "cannot use A 1,0 take_command"]
    expect: {command: 2}

  reveille_brings_a_survivor_and_is_heard:
    map: A..
    laid_from: {1: barracks}
    pieces: {A: {unit: trooper}}
    play: ["use A 1,0 sound_reveille"]
    expect: {marines: 2, threat: 2}

  the_boat_bays_lock_spares_the_marines:
    map: A...s
    laid_from: {1: boat_bay}
    pieces: {A: {unit: trooper, hits: 2}, s: {unit: stalker}}
    dice: [6, 1, 1, 2, 2]
    play: ["use A 2,0 cycle_lock"]
    expect: {s: dead, A: {hits: 2}}

  the_warships_klaxons_add_threat_on_a_5:
    hulk: warship
    map: A..
    pieces: {A: {unit: trooper}}
    dice: [5, 6, 4, 6]
    play: [end, end]
    expect: {threat: 3}
