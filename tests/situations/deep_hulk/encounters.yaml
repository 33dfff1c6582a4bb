situations:
  the_fuse_burns_down_each_round:
    options: deep_hulk
    map: A.x
    pieces:
      A: &marine {unit: trooper, defense: 2, melee: 2, hits: 2, weapon: {dice: 2}}
      x: {encounter: time_bomb, face: up}
    dice: [6]
    play: [end]
    expect:
      x: {counters: {fuse: 1}}

  the_bomb_goes_off_when_the_fuse_is_out:
    options: deep_hulk
    map: BA.x
    pieces: {A: *marine, B: *marine, x: {encounter: time_bomb, face: up}}
    dice: [6, 6, 6, 5, 1, 1, 2, 2]
    play: [end, end]
    expect: {A: dead, B: {hits: 2}, x: gone}

  a_bomb_can_be_defused:
    options: deep_hulk
    map: Ax
    pieces: {A: *marine, x: {encounter: time_bomb, face: up}}
    dice: [4]
    play: [use A x]
    expect: {x: gone, honor: 1}

  the_locker_gives_one_reward_of_two:
    options: deep_hulk
    map: Ax
    pieces: {A: *marine, x: {encounter: officers_locker, face: up}}
    play: [use A x, choose plans]
    expect: {x: gone, honor: 0, command: 2}

  the_vault_opens_only_to_its_key:
    options: deep_hulk
    map: kAv
    pieces: {A: *marine, k: {encounter: vault_key, face: up}, v: {encounter: vault, face: up}}
    play: [cannot use A v, use A k, use A v]
    expect: {v: gone, honor: 4, items: []}

  whispers_follow_the_marine_who_found_them:
    options: deep_hulk
    map: BAyxs
    sections: "11222"
    pieces:
      A: *marine
      B: *marine
      x: {encounter: whispers}
      s: &stalker {unit: stalker, defense: 1, melee: 1, hits: 1}
    dice: [3, 3]
    play: [move A x, melee A s]
    expect: {x: {held_by: A}, s: {hits: 1}}

  whispers_fall_silent_when_their_bearer_kills:
    options: deep_hulk
    map: s.AB.t
    pieces: {A: *marine, B: *marine, s: *stalker, t: *stalker, x: {encounter: whispers, held_by: A}}
    dice: [6, 1, 2, 6, 1, 2]
    play: [shoot B t, shoot A s]
    expect: {items: [], discards: [whispers]}

  a_teleporter_leads_to_its_twin:
    options: deep_hulk
    map: Ax.#..y
    sections: "111#222"
    pieces: {A: *marine, x: {encounter: teleporter, face: up}, y: {encounter: teleporter, face: up}}
    play: [use A x]
    expect:
      A: {at: y}

  a_lone_teleporter_leads_nowhere:
    options: deep_hulk
    map: Ax.#..y
    sections: "111#222"
    pieces: {A: *marine, x: {encounter: teleporter, face: up}, y: {encounter: teleporter}}
    play: [cannot use A x]
    expect:
      A: {at: A}

  the_arc_gun_can_be_picked_up_and_fired:
    options: deep_hulk
    map: xA..s
    pieces: {A: *marine, s: *stalker, x: {encounter: weapon_rack, face: up}}
    dice: [6, 1, 1, 1, 2]
    play: [use A x, shoot A s with arc_gun]
    expect: {s: dead, A: {shots: 3}, x: gone}

  the_trader_takes_honor:
    options: deep_hulk
    map: Ax
    pieces: {A: *marine, x: {encounter: trader, face: up}}
    start: {honor: 2, threat: 4}
    play: [use A x silence, cannot use A x grenade]
    expect: {honor: 0, threat: 1}

  spores_choke_a_marine_who_ends_his_turn_among_them:
    options: deep_hulk
    map: BA.x
    sections: "1222"
    pieces: {A: *marine, B: *marine, x: {encounter: spore_cloud, face: up}}
    dice: [6, 2, 2, 6]
    play: [end]
    expect: {A: {hits: 1}, B: {hits: 2}}

  spores_and_fans_are_not_found_in_a_corridor:
    options: deep_hulk
    map: Ay+
    pieces: {A: *marine}
    tiles: [straight_3]
    tokens: [spore_cloud, great_fan, data]
    play: [move A y, pass, "move A 3,0"]
    expect: {face_up: [data]}

  the_great_fan_is_found_on_a_crossing_and_cuts:
    options: deep_hulk
    map: Ay+
    pieces: {A: *marine}
    tiles: [crossing, straight_3, straight_3]
    tokens: [spore_cloud, great_fan, data, data]
    dice: [6, 1, 2, 2]
    play: [move A y, pass, "move A 4,0"]
    expect: {face_up: [great_fan], A: {hits: 1}}

  a_stasis_pod_may_hold_a_survivor:
    options: deep_hulk
    map: Ax
    pieces: {A: *marine, x: {encounter: stasis_pod, face: up}}
    dice: [5]
    play: [use A x]
    expect: {marines: 2, x: gone}

  a_stasis_pod_may_hold_worse:
    options: deep_hulk
    map: Ax
    pieces: {A: *marine, x: {encounter: stasis_pod, face: up}}
    dice: [2, 3, 2, 1, 3, 3]
    play: [use A x]
    expect: {enemies: 1, x: gone}

  stimulants_add_two_dice_and_two_steps:
    options: deep_hulk
    map: A.......ys
    pieces: {A: *marine, s: *stalker, x: {encounter: stimulants, held_by: A}}
    dice: [1, 1, 1, 6, 2]
    play: [cannot move A y, use A x, move A y, melee A s]
    expect: {s: dead, items: []}

  a_shot_wakes_the_sleeping_ripper:
    options: deep_hulk
    map: s.A.x
    sections: "11222"
    pieces: {A: *marine, s: *stalker, x: {encounter: sleeping_ripper, face: up}}
    dice: [6, 1, 2]
    play: [shoot A s]
    expect: {enemy_units: [ripper], x: gone}

  enemies_go_for_the_decoy_and_it_blows_up:
    options: deep_hulk
    map: y...A....s
    pieces: {A: *marine, s: *stalker, x: {encounter: decoy, held_by: A}}
    dice: [6, 1, 1, 1, 2, 6]
    play: [use A x, move A y, end]
    expect: {s: dead, A: {hits: 2}, tokens: 0}

  the_banner_is_worth_honor_once_it_is_out:
    options: deep_hulk
    map: BxA.e
    pieces: {A: *marine, B: *marine, x: {encounter: lost_banner, face: up}, e: {end: exit}}
    play: [use A x, leave A]
    expect: {A: exited, honor: 2}

  war_drums_raise_threat_until_they_are_destroyed:
    options: deep_hulk
    map: A..x
    pieces: {A: *marine, x: {encounter: war_drums, face: up}}
    start: {threat: 1}
    dice: [6, 6, 5, 1, 1]
    play: [end, shoot A x]
    expect: {x: gone, threat: 1, command: 1}

  a_thawed_survivor_who_dies_adds_no_token_to_the_deck:
    options: deep_hulk
    map: A...x.s
    pieces:
      A: *marine
      x: {encounter: stasis_pod, face: up}
      s: {unit: stalker, defense: 1, melee: 1, hits: 1, move: 1}
    dice: [5, 6, 1, 1, 1, 1, 1, 6]
    play: ["move A 3,0", use A x, end]
    expect: {marines: 1, discards: [stasis_pod]}

  a_ripper_that_wakes_in_the_enemy_turn_meets_overwatch:
    options: deep_hulk
    map: A..x.s
    sections: aabbbb
    pieces:
      A: *marine
      s: {unit: stalker, defense: 2, hits: 1, move: 6}
      x: {encounter: sleeping_ripper, face: up}
    dice: [6, 5, 1, 1, 6, 5, 1, 1, 1, 6]
    play: [overwatch A, overwatch A, end]
    expect: {enemies: 0}

  a_stasis_pod_cannot_be_thawed_again_during_its_own_ambush:
    options: deep_hulk
    map: Ax
    pieces: {A: *marine, x: {encounter: stasis_pod, face: up}}
    start: {command: 1}
    dice: [1, 1, 1, 1, 6, 6, 6]
    play: [use A x, command A, cannot use A x, guard A]
    expect: {enemies: 0, x: gone}
