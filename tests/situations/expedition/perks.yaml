situations:
  a_barge_stuns_and_pushes_for_no_action:
    map: As..z
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    perks: {A: shoulder_charge}
    play: [use A A barge]
    expect: {A: {actions: 2}, s: {at: z, statuses: [stunned]}}

  a_stitcher_heals_twice_in_a_boarding:
    map: AB
    pieces: {A: {unit: trooper}, B: {unit: trooper, hits: 4, hits_left: 1}}
    perks: {A: stitcher}
    play: [use A A stitch, use A A stitch, cannot use A A stitch]
    expect: {B: {hits: 3}}

  deep_pockets_hold_a_grenade_after_each_objective:
    map: Ax
    pieces: {A: {unit: medic}, x: {encounter: objective, face: up}}
    perks: {A: deep_pockets}
    play: [use A x]
    expect: {A: {arms: [pistol, grenade]}}

  a_point_man_finds_an_ambush_without_springing_it:
    map: A.....x
    pieces: {A: {unit: trooper}, x: {encounter: ambush}}
    perks: {A: point_man}
    sections: abbbbbb
    play: [use A A listen]
    expect: {x: {face: up}, enemies: 0}

  a_door_kicker_breaks_a_door_with_one_shot:
    map: A.D.
    pieces: {A: {unit: trooper, weapon: {dice: 1}}}
    perks: {A: door_kicker}
    dice: [6, 1, 1]
    play: ["shoot A 2,0"]
    expect: {doors: 0}

  a_gunsmith_clears_the_jams_near_him:
    map: A.BC
    pieces: {A: {unit: trooper}, B: {unit: trooper, jammed: true}, C: {unit: trooper, jammed: true}}
    perks: {A: gunsmith}
    dice: [6]
    play: [end]
    expect: {B: {jammed: false}, C: {jammed: true}}

  covering_fire_stuns_what_it_misses:
    map: A..s
    pieces: {A: {unit: trooper, weapon: {dice: 1}}, s: {unit: stalker, defense: 1}}
    perks: {A: covering_fire}
    dice: [1, 6]
    play: [shoot A s]
    expect: {s: {statuses: [stunned]}}

  a_called_target_has_one_defense_die_fewer:
    map: A..s
    pieces: {A: {unit: trooper, weapon: {dice: 1}}, s: {unit: stalker}}
    perks: {A: spotter}
    dice: [4, 3]
    play: [use A A call, shoot A s]
    expect: {s: dead}

  a_bodyguard_lends_his_neighbour_a_melee_die:
    map: ABs
    pieces: {A: {unit: trooper}, B: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 1}}
    perks: {A: bodyguard}
    dice: [1, 6, 3]
    play: [melee B s]
    expect: {s: dead}

  a_scrounger_finds_supplies_at_the_start_and_the_first_objective:
    map: yAx
    pieces: {A: {unit: trooper}, x: {encounter: objective, face: up}, y: {encounter: objective, face: up}}
    perks: {A: scrounger}
    from_the_start: true
    play: [use A x, use A y]
    expect: {items: [supplies, supplies]}

  a_soft_tread_takes_threat_from_the_pool:
    map: A.
    pieces: {A: {unit: trooper}}
    perks: {A: soft_tread}
    start: {threat: 2}
    dice: [5, 6]
    play: [end]
    expect: {threat: 2}

  point_blank_adds_a_die_only_up_close:
    map: t..A.s
    pieces:
      A: {unit: trooper, weapon: {dice: 1}}
      s: {unit: stalker, defense: 1}
      t: {unit: stalker, defense: 1}
    perks: {A: point_blank}
    dice: [1, 6, 3, 1, 3]
    play: [shoot A s, shoot A t]
    expect: {s: dead, t: {hits: 1}}

  a_runner_moves_eight:
    map: A.......yz
    pieces: {A: {unit: trooper}}
    perks: {A: runner}
    play: [cannot move A z, move A y]
    expect: {A: {at: y}}

  a_knife_fighter_has_one_more_melee_die:
    map: As
    pieces: {A: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 1}}
    perks: {A: knife_fighter}
    dice: [1, 6, 3]
    play: [melee A s]
    expect: {s: dead}

  one_more_in_the_bag_refills_an_empty_flamer:
    map: A.
    pieces: {A: {unit: flamer, shots: 0}}
    perks: {A: spare_tank}
    play: [use A A refill]
    expect: {A: {shots: 3}}

  second_wind_heals_at_an_objective:
    map: Ax
    pieces: {A: {unit: trooper, hits_left: 1}, x: {encounter: objective, face: up}}
    perks: {A: second_wind}
    play: [use A x]
    expect: {A: {hits: 2}}

  a_quick_draw_fires_before_the_enemy_acts:
    map: A..s
    pieces: {A: {unit: trooper, weapon: {dice: 1}}, s: {unit: stalker, defense: 1}}
    perks: {A: quick_draw}
    dice: [6, 1, 6]
    play: [end]
    expect: {s: dead}

  a_follow_through_is_one_more_shot_and_no_third:
    map: A.stu
    pieces:
      A: {unit: trooper, weapon: {dice: 1}}
      s: {unit: stalker, defense: 1}
      t: {unit: stalker, defense: 1}
      u: {unit: stalker, defense: 1}
    perks: {A: follow_through}
    dice: [6, 1, 6, 1]
    play: [shoot A s]
    expect: {s: dead, t: dead, u: {hits: 1}}

  too_stubborn_stops_only_the_first_killing_blow:
    map: As
    pieces: {A: {unit: trooper, melee: 1, hits_left: 1}, s: {unit: stalker, melee: 1}}
    perks: {A: too_stubborn}
    dice: [1, 6, 1, 6]
    play: [melee A s, melee A s]
    expect: {A: dead}

  a_riposte_answers_a_wound:
    map: As
    pieces: {A: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 1, defense: 1}}
    perks: {A: riposte}
    dice: [1, 6, 6, 1, 1, 2]
    play: [melee A s]
    expect: {A: {hits: 2}, s: dead}

  a_rallying_cry_goes_over_the_limit:
    map: A..s
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    perks: {A: rallying_cry}
    start: {command: 2}
    play: [use A A rally, cannot use A A rally]
    expect: {command: 5}

  a_cool_head_finds_a_point_when_there_is_none:
    map: A.
    pieces: {A: {unit: trooper}}
    perks: {A: cool_head}
    dice: [6, 6]
    play: [end, end]
    expect: {command: 1}

  a_cornered_marine_shoots_with_two_more_dice:
    map: A..s
    pieces: {A: {unit: trooper, hits_left: 1, weapon: {dice: 1}}, s: {unit: stalker, defense: 1}}
    perks: {A: cornered}
    dice: [1, 2, 6, 3]
    play: [shoot A s]
    expect: {s: dead}

  a_giant_killer_does_one_more_hit_to_the_large:
    map: A..s
    pieces: {A: {unit: trooper, weapon: {dice: 1}}, s: {unit: stalker, defense: 1, hits: 3}}
    perks: {A: giant_killer}
    dice: [6, 1]
    play: [shoot A s]
    expect: {s: {hits: 1}}

  a_whirlwind_attacks_all_within_two:
    map: t.As.u
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, defense: 1}
      t: {unit: stalker, defense: 1}
      u: {unit: stalker, defense: 1}
    perks: {A: whirlwind}
    dice: [6, 1, 1, 1, 2, 2]
    play: [use A A sweep]
    expect: {s: dead, t: dead, u: {hits: 1}}

  a_trophy_taker_earns_a_point_for_a_melee_kill:
    map: As
    pieces: {A: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 1}}
    perks: {A: trophy_taker}
    dice: [6, 1]
    play: [melee A s]
    expect: {command: 1}
