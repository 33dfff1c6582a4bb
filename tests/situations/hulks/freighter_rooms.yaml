situations:
  a_cargo_stack_bars_the_way_but_not_a_shot:
    hulk: freighter
    map: Axy.s
    pieces: {A: {unit: trooper}, x: {encounter: cargo_stack, face: up}, s: {unit: stalker}}
    dice: [6, 5, 1, 1]
    play: [cannot move A y, shoot A s]
    expect: {s: dead}

  a_cargo_stack_is_carried_slowly:
    hulk: freighter
    map: xA...yz
    pieces: {A: {unit: trooper}, x: {encounter: cargo_stack, face: up}}
    play: [use A x haul, cannot move A z, move A y]
    expect: {x: {held_by: A}}

  a_cargo_stack_is_set_down_as_a_wall:
    hulk: freighter
    map: xAyz
    pieces: {A: {unit: trooper}, x: {encounter: cargo_stack, face: up}}
    play: [use A x haul, use A x set_down, choose y, cannot move A z]
    expect: {face_up: [cargo_stack], items: []}

  a_container_in_the_main_hold_gives_a_token:
    map: A..
    laid_from: {1: main_hold}
    pieces: {A: {unit: trooper}}
    tokens: supplies
    play: ["use A 1,0 open_container"]
    expect: {face_up: [supplies]}

  the_engines_ease_the_threat_once:
    map: A..
    laid_from: {1: engine_room}
    pieces: {A: {unit: trooper}}
    start: {threat: 4}
    play: ["use A 1,0 run_up", "cannot use A 1,0 run_up"]
    expect: {threat: 1}

  the_fuel_bunker_burns_whoever_stays:
    map: A..
    laid_from: {1: fuel_bunker}
    pieces: {A: {unit: trooper, defense: 1, hits: 9}}
    dice: [6, 6, 1, 1, 1, 1, 5, 6]
    play: ["use A 1,0 open_valves", end, end]
    expect: {A: {hits: 8}, log: Burning fuel lands}

  an_enemy_in_the_cold_store_fights_with_a_die_less:
    map: As.
    laid_from: {1: cold_store}
    pieces: {A: {unit: trooper, melee: 2}, s: {unit: stalker}}
    dice: [6, 5, 1, 1]
    play: [melee A s]
    expect: {s: dead}

  the_loading_docks_lights_give_a_shot_another_try:
    map: A..s
    laid_from: {1: loading_dock}
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    dice: [2, 1, 3, 3, 6]
    play: [shoot A s]
    expect: {s: dead}

  the_freighters_echoes_add_threat_on_a_4:
    hulk: freighter
    map: A..
    pieces: {A: {unit: trooper}}
    dice: [4, 6, 3, 6]
    play: [end, end]
    expect: {threat: 3}
