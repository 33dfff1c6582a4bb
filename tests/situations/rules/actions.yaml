situations:
  a_move_is_up_to_six_steps:
    map: |
      A.....xy
    pieces:
      A: {unit: trooper}
    play: [cannot move A y, move A x]
    expect: {A: {at: x, actions: 1}}

  steps_are_never_diagonal:
    map: |
      A...
      ....
      ....
      ...x
      ...y
    pieces:
      A: {unit: trooper}
    play: [cannot move A y, move A x]
    expect: {A: {at: x}}

  a_model_has_two_actions:
    map: |
      A.x.y.z
    pieces:
      A: {unit: trooper}
    play: [move A x, move A y, cannot move A z]
    expect: {A: {at: y, actions: 0}}

  a_model_is_finished_once_another_acts:
    map: |
      A.x.B
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
    play: [guard A, guard B, cannot move A x]
    expect: {A: {actions: 0}, B: {actions: 1}}

  actions_come_back_next_turn:
    map: |
      A.x
    pieces:
      A: {unit: trooper}
    dice: [6]
    play: [guard A, guard A, end, move A x]
    expect: {A: {at: x, actions: 1}, round: 2}

  a_move_passes_friends_but_ends_on_a_free_square:
    map: |
      ABx
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
    play: [cannot move A B, move A x]
    expect: {A: {at: x}}

  a_move_does_not_pass_an_enemy:
    map: |
      A.s.x
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    play: [cannot move A x, cannot move A s]

  a_move_does_not_pass_a_closed_door:
    map: |
      A.D.x
    pieces:
      A: {unit: trooper}
    play: [cannot move A x, cannot move A D]

  a_free_melee_may_follow_a_move:
    map: |
      A.xs
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2, 1]
    play: [move A x, melee A s]
    expect: {s: dead, A: {actions: 1}}

  a_move_gives_only_one_free_melee:
    map: |
      A.xs
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 2}
    dice: [5, 3, 4, 2, 1, 5, 3, 4, 2, 1]
    play: [move A x, melee A s, melee A s]
    expect: {s: dead, A: {actions: 0}}

  melee_costs_an_action:
    map: |
      As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2, 1]
    play: [melee A s]
    expect: {s: dead, A: {actions: 1}}

  overwatch_markers_add_up:
    map: |
      A.x
    pieces:
      A: {unit: trooper}
    play: [overwatch A, overwatch A]
    expect: {A: {overwatch: 2, actions: 0}}

  a_marine_keeps_overwatch_when_he_moves:
    map: |
      A.x
    pieces:
      A: {unit: trooper}
    play: [overwatch A, move A x]
    expect: {A: {overwatch: 1, at: x}}

  guard_adds_a_die_to_an_attack_which_spends_it:
    map: |
      As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 6, 5, 4, 3]
    play: [guard A, melee A s]
    expect: {s: dead, A: {guard: 0}}

  guard_adds_a_die_to_one_defense_only:
    map: |
      As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [3, 2, 1, 3, 3, 1, 3, 2, 1, 3, 3, 6]
    play: [guard A, end]
    expect: {A: {hits: 2}}

  guard_is_not_spent_against_a_shot:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, weapon: {dice: 2}}
    dice: [5, 3, 4, 2, 2, 1, 4, 3, 6]
    play: [guard A, end]
    expect: {A: {hits: 1}}

  unused_markers_go_at_the_end_of_the_enemy_turn:
    map: |
      A..
    pieces:
      A: {unit: trooper}
    dice: [6]
    play: [guard A, overwatch A, end]
    expect: {A: {guard: 0, overwatch: 0}}

  markers_last_through_another_players_turn:
    map: |
      A.B
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
    players: 2
    play: [guard A, overwatch A, end, guard B]
    expect: {A: {guard: 1, overwatch: 1}, player: 2}

  unjamming_clears_a_weapon:
    map: |
      A..s
    pieces:
      A: {unit: trooper, jammed: true}
      s: {unit: stalker}
    dice: [1, 2, 5, 3, 4, 2]
    play: [cannot shoot A s, unjam A, shoot A s]
    expect: {s: dead, A: {jammed: false}}

  unjamming_fails_on_a_double:
    map: |
      A..
    pieces:
      A: {unit: trooper, jammed: true}
    dice: [4, 4]
    play: [unjam A]
    expect: {A: {jammed: true, actions: 1}}

  unjamming_rolls_all_the_weapons_dice:
    map: |
      A..
    pieces:
      A: {unit: trooper, jammed: true, weapon: {dice: 3, traits: [rapid_fire]}}
    dice: [4, 2, 4]
    play: [unjam A, guard A]
    expect: {A: {jammed: true}}

  a_marine_unjams_an_adjacent_friend_only:
    map: |
      AB.C
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, jammed: true}
      C: {unit: trooper}
    dice: [1, 2]
    play: [cannot unjam C B, cannot unjam A, unjam A B]
    expect: {B: {jammed: false, actions: 2}, A: {actions: 1}}

  focus_adds_one_to_a_die_for_an_action:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [4, 2, 4, 3]
    play: [shoot A s, focus]
    expect: {s: dead, A: {actions: 0}}

  focus_makes_a_six_a_seven:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [6, 1, 6, 6]
    play: [shoot A s, focus]
    expect: {s: dead}

  focus_is_not_offered_where_it_changes_nothing:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 6, 5]
    play: [shoot A s, cannot focus]
    expect: {A: {actions: 1}}

  focus_needs_an_action:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [4, 2, 4, 3]
    play: [guard A, shoot A s, cannot focus]
    expect: {s: {hits: 1}}

  focus_can_add_an_overkill:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 2}
    dice: [5, 4, 4, 1]
    play: [shoot A s, focus]
    expect: {s: dead}

  focus_can_break_a_double_when_unjamming:
    map: |
      A..
    pieces:
      A: {unit: trooper, jammed: true}
    dice: [4, 4]
    play: [unjam A, focus]
    expect: {A: {jammed: false, actions: 0}}

  use_reaches_a_token_on_or_beside_the_model:
    map: |
      A.x
      .B.
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: data, face: up}
    play: [cannot use A x, use B x]
    expect: {honor: 1, B: {actions: 1}}

  a_move_that_flips_a_token_may_go_on_in_any_direction:
    map: |
      yA..x.
    sections: |
      111222
    pieces:
      A: {unit: trooper}
      x: {encounter: bogus}
    play: [move A x, move A y]
    expect: {A: {at: y, actions: 1}, x: gone}

  a_paused_move_keeps_only_its_remaining_steps:
    map: |
      A...x.zw
    sections: |
      11112222
    pieces:
      A: {unit: trooper}
      x: {encounter: bogus}
    play: [guard A, move A x, cannot move A w, cannot move A A]
    expect: {A: {at: x}}

  a_move_that_exposes_a_connection_may_turn_back:
    map: |
      y
      A
      ..x+
    pieces:
      A: {unit: trooper}
    tiles: [straight_3]
    tokens: [bogus]
    play: [move A x, move A y]
    expect: {A: {at: y, actions: 1}, sections: 2}

  a_move_passes_through_a_friend_in_a_newly_entered_section:
    map: |
      A.yBzx
    sections: |
      111222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: bogus}
    play: [move A z]
    expect: {A: {at: z}, x: gone}

  a_model_that_stops_on_a_friend_goes_back_to_the_last_free_square:
    map: |
      A.yBzx
    sections: |
      111222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: bogus}
    play: [move A z, pass]
    expect: {A: {at: y}, x: gone}

  a_paused_move_may_spend_all_its_remaining_steps:
    map: |
      A...x.zw
    sections: |
      11112222
    pieces:
      A: {unit: trooper}
      x: {encounter: bogus}
    play: [move A x, move A z]
    expect: {A: {at: z, actions: 1}}

  a_free_melee_may_follow_a_paused_move:
    map: |
      A.xy.s
    sections: |
      112222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: bogus}
    dice: [5, 3, 4, 2, 1]
    play:
      - move A x
      - move A 4,0
      - melee A s
    expect: {s: dead, A: {actions: 1}}

  only_a_player_whose_turn_it_is_may_act:
    map: |
      A.B
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
    players: 2
    play: [cannot guard B, end, cannot guard A, guard B]
    expect: {B: {guard: 1}, round: 1}
