situations:
  the_colours_add_a_command_die_and_a_place_for_it:
    map: A.
    pieces: {A: {unit: trooper}}
    relics: company_colours
    start: {turn: command, command: 3}
    dice: [6]
    expect: {command: 4}

  the_muffled_bell_takes_threat_at_an_objective:
    map: Ax
    pieces: {A: {unit: trooper}, x: {encounter: objective, face: up}}
    relics: muffled_bell
    start: {threat: 3}
    play: [use A x]
    expect: {threat: 1}

  the_martyrs_tags_heal_those_who_are_left:
    map: BAs
    pieces:
      A: {unit: trooper, melee: 1, hits_left: 1}
      B: {unit: trooper, hits_left: 1}
      s: {unit: stalker, melee: 1}
    relics: martyrs_tags
    dice: [1, 6]
    play: [melee A s]
    expect: {A: dead, B: {hits: 2}}

  the_seal_issues_two_supplies:
    map: A.
    pieces: {A: {unit: trooper}}
    relics: quartermasters_seal
    from_the_start: true
    expect: {items: [supplies, supplies]}

  the_skeleton_key_breaks_a_door_with_one_shot:
    map: A.D.
    pieces: {A: {unit: trooper, weapon: {dice: 1}}}
    relics: skeleton_key
    dice: [6, 1, 1]
    play: ["shoot A 2,0"]
    expect: {doors: 0}

  the_psalter_clears_every_jam:
    map: A...B
    pieces: {A: {unit: trooper, jammed: true}, B: {unit: trooper, jammed: true}}
    relics: armourers_psalter
    dice: [6]
    play: [end]
    expect: {A: {jammed: false}, B: {jammed: false}}

  the_compass_adds_a_square:
    map: A......yz
    pieces: {A: {unit: trooper}}
    relics: pilots_compass
    play: [cannot move A z, move A y]
    expect: {A: {at: y}}

  the_kings_tooth_takes_a_die_from_an_attack_on_the_unhurt:
    map: As
    pieces: {A: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 2}}
    relics: kings_tooth
    dice: [1, 6, 6]
    play: [end]
    expect: {s: dead}

  the_stopped_watch_gives_points_as_the_pool_breaks:
    map: A.D...............+
    pieces: {A: {unit: trooper}}
    relics: stopped_watch
    start: {threat: 2, command: 3}
    dice: [1]
    play: [end]
    expect: {command: 5}

  the_powder_saint_hands_out_grenades:
    map: AB
    pieces: {A: {unit: medic}, B: {unit: medic}}
    relics: powder_saint
    from_the_start: true
    expect: {A: {arms: [pistol, grenade]}, B: {arms: [pistol, grenade]}}

  the_charter_adds_honor_to_an_objective:
    map: Ax
    pieces: {A: {unit: trooper}, x: {encounter: objective, face: up}}
    relics: salvage_charter
    play: [use A x]
    expect: {honor: 4}

  the_coin_saves_one_marine_and_no_second:
    map: AsB
    pieces:
      A: {unit: trooper, melee: 1, hits_left: 1}
      B: {unit: trooper, melee: 1, hits_left: 1}
      s: {unit: stalker, melee: 1}
    relics: ferrymans_coin
    dice: [1, 6, 1, 6]
    play: [melee A s, melee B s]
    expect: {A: {hits: 1}, B: dead}
