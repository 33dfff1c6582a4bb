situations:
  the_paired_rifle_is_fired_as_a_twin_rifle:
    map: A..s
    pieces: {A: {unit: medic}, s: {unit: stalker, defense: 1}}
    gear: {A: paired_rifle}
    dice: [6, 5, 1]
    play: [shoot A s with twin_rifle]
    expect: {s: dead}

  the_deck_sweeper_is_fired_as_a_shotgun:
    map: A..s
    pieces: {A: {unit: medic}, s: {unit: stalker, defense: 1}}
    gear: {A: deck_sweeper}
    dice: [6, 5, 4, 1]
    play: [shoot A s with shotgun]
    expect: {s: dead}

  the_hunting_rifle_is_fired_as_a_long_rifle:
    map: A..s
    pieces: {A: {unit: medic}, s: {unit: stalker, defense: 1}}
    gear: {A: hunting_rifle}
    dice: [6, 5, 4, 1]
    play: [shoot A s with long_rifle]
    expect: {s: dead}

  the_salvaged_cannon_is_fired_as_a_rotary_cannon:
    map: A..s
    pieces: {A: {unit: medic}, s: {unit: stalker, defense: 1}}
    gear: {A: salvaged_cannon}
    dice: [6, 5, 4, 3, 1]
    play: [shoot A s with rotary_cannon]
    expect: {s: dead}

  the_hull_burner_is_fired_as_a_flamer:
    map: A..s
    pieces: {A: {unit: medic}, s: {unit: stalker, defense: 1}}
    gear: {A: hull_burner}
    dice: [6, 5, 4, 1]
    play: [shoot A s with flamer]
    expect: {s: dead}

  the_rocket_tube_is_fired_as_a_missile_launcher:
    map: A..s
    pieces: {A: {unit: medic}, s: {unit: stalker, defense: 1}}
    gear: {A: rocket_tube}
    dice: [6, 5, 4, 3, 1]
    play: [shoot A s with missile_launcher]
    expect: {s: dead}

  a_flak_vest_adds_a_defense_die:
    map: Ax
    pieces: {A: {unit: trooper, defense: 1}, x: {encounter: power_field, face: up}}
    gear: {A: flak_vest}
    dice: [4, 3, 2, 1, 6]
    play: [move A x]
    expect: {A: {hits: 3}}

  a_bone_saw_adds_a_melee_die:
    map: As
    pieces: {A: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 1}}
    gear: {A: bone_saw}
    dice: [1, 6, 3]
    play: [melee A s]
    expect: {s: dead}

  a_ranging_sight_adds_a_die_only_from_afar:
    map: t..A...s
    pieces:
      A: {unit: trooper, weapon: {dice: 1}}
      s: {unit: stalker, defense: 1}
      t: {unit: stalker, defense: 1}
    gear: {A: ranging_sight}
    dice: [1, 6, 3, 1, 3]
    play: [shoot A s, shoot A t]
    expect: {s: dead, t: {hits: 1}}

  sprung_boots_move_eight:
    map: A.......yz
    pieces: {A: {unit: trooper}}
    gear: {A: sprung_boots}
    play: [cannot move A z, move A y]
    expect: {A: {at: y}}

  an_ablative_plate_stops_the_first_hit:
    map: As
    pieces: {A: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 1}}
    gear: {A: ablative_plate}
    dice: [1, 6, 1, 6]
    play: [melee A s, melee A s]
    expect: {A: {hits: 2}}

  a_shock_mesh_answers_a_wound:
    map: As
    pieces: {A: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 1, defense: 1}}
    gear: {A: shock_mesh}
    dice: [1, 6, 6, 1, 2]
    play: [melee A s]
    expect: {A: {hits: 2}, s: dead}

  a_trauma_harness_heals_only_from_the_last_hit:
    map: A.
    pieces: {A: {unit: trooper, hits_left: 1}}
    gear: {A: trauma_harness}
    dice: [6, 6]
    play: [end, end]
    expect: {A: {hits: 2}}

  a_dead_hand_goes_off_as_he_dies:
    map: B...As
    pieces:
      A: {unit: trooper, melee: 1, hits_left: 1}
      B: {unit: trooper}
      s: {unit: stalker, melee: 1, defense: 1}
    gear: {A: dead_hand}
    dice: [1, 6, 6, 1, 1, 1, 1, 2]
    play: [melee A s]
    expect: {A: dead, s: dead}

  a_surgeons_roll_heals_twice:
    map: AB
    pieces: {A: {unit: trooper}, B: {unit: trooper, hits: 4, hits_left: 1}}
    gear: {A: surgeons_roll}
    play: [use A t1, use A t1, cannot use A t1]
    expect: {B: {hits: 3}}

  a_grenade_belt_holds_three:
    map: A.
    pieces: {A: {unit: medic}}
    gear: {A: grenade_belt}
    play: [use A t1, use A t1, use A t1, cannot use A t1]
    expect: {A: {arms: [pistol, grenade], shots: 3}}

  a_flash_bomb_spares_marines:
    map: A..Bst.u
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
      u: {unit: stalker}
    gear: {A: flash_bombs}
    play: [use A t1, choose s]
    expect: {B: {statuses: []}, t: {statuses: [out_cold]}, u: {statuses: []}}

  a_snare_gun_entangles_and_stuns:
    map: A..s
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    gear: {A: snare_gun}
    play: [use A t1, cannot use A t1]
    expect: {s: {statuses: [entangled, stunned]}}

  a_folding_turret_joins_the_squad:
    map: A..s
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    gear: {A: folding_turret}
    play: [use A t1, cannot use A t1]
    expect: {models: 3, enemies: 1}

  a_tame_skull_is_launched_once:
    map: A..
    pieces: {A: {unit: trooper}}
    gear: {A: tame_skull}
    play: [use A t1, cannot use A t1]
    expect: {models: 2, marines: 1}

  a_noise_maker_takes_three_threat:
    map: A.
    pieces: {A: {unit: trooper}}
    gear: {A: noise_maker}
    start: {threat: 4}
    play: [use A t1]
    expect: {threat: 1}

  a_field_radio_gives_a_point_and_must_rest:
    map: A.
    pieces: {A: {unit: trooper}}
    gear: {A: field_radio}
    dice: [6]
    play: [use A t1, end, cannot use A t1]
    expect: {command: 1}

  dropped_gear_arms_whoever_picks_it_up:
    map: BAs
    pieces: {A: {unit: trooper, melee: 1, hits_left: 1}, B: {unit: medic}, s: {unit: stalker, melee: 1}}
    gear: {A: hunting_rifle}
    dice: [1, 6]
    play: [melee A s, use B t1]
    expect: {A: dead, B: {arms: [long_rifle, pistol]}}
