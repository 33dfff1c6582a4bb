situations:
  each_player_has_an_active_marine_of_his_own:
    options: shared_turn
    players: 2
    map: &line |
      ABC
    pieces: &three
      A: {unit: trooper}
      B: {unit: trooper}
      C: {unit: trooper, player: 2}
    play: [guard A, guard C, guard A, guard C]
    expect: {round: 1, A: {actions: 0, guard: 2}, B: {actions: 2}, C: {actions: 0, guard: 2}}

  your_next_marine_finishes_only_your_last:
    options: shared_turn
    players: 2
    map: *line
    pieces: *three
    play: [guard A, guard C, guard B, cannot guard A]
    expect: {A: {actions: 0}, B: {actions: 1}, C: {actions: 1}}

  a_player_who_ends_leaves_the_others_playing:
    options: shared_turn
    players: 2
    map: *line
    pieces: *three
    play: [end 2, cannot guard C, cannot end 2, guard A]
    expect: {round: 1, threat: 0, A: {actions: 1}, C: {actions: 0}}

  the_enemy_turn_comes_once_all_have_ended_a_shared_turn:
    options: shared_turn
    players: 2
    map: *line
    pieces: *three
    dice: [6, 6]
    play: [end 2, end 1]
    expect: {threat: 2}

  a_player_who_has_ended_can_still_spend_a_command_point:
    options: shared_turn
    players: 2
    map: *line
    pieces: *three
    start: {command: [1, 1]}
    play: [end 2, command C, guard C]
    expect: {command: [1, 0], C: {guard: 1}}

  focus_can_be_paid_with_an_action_after_a_friends_order:
    options: shared_turn
    players: 2
    map: |
      CA.s
    pieces:
      A: {unit: trooper, weapon: {dice: 1}}
      C: {unit: trooper, player: 2}
      s: {unit: stalker, defense: 1, hits: 1}
    dice: [3, 3]
    play: [guard C, shoot A s, focus, guard C]
    expect: {s: dead, A: {actions: 0}, C: {guard: 2}}

  a_shared_turn_overrides_passing_play:
    options: [shared_turn, passing_play]
    players: 2
    map: *line
    pieces: *three
    play: [guard A, guard C, guard B]
    expect: {A: {actions: 0}, B: {actions: 1}, C: {actions: 1}}

  a_lone_player_has_nobody_to_share_a_turn_with:
    options: shared_turn
    map: |
      A.
    pieces:
      A: {unit: trooper}
    play: [cannot end 1, guard A]
    expect: {A: {actions: 1}}

  a_free_attack_keeps_while_a_friend_acts:
    options: shared_turn
    players: 2
    map: &facing |
      CAx.s
    pieces: &against
      A: {unit: trooper, melee: 1}
      C: {unit: trooper, player: 2}
      s: {unit: stalker, melee: 1, hits: 1}
    dice: [6, 1]
    play: ["move A 3,0", guard C, cannot guard A, melee A s]
    expect: {s: dead, A: {actions: 1}}

  a_free_attack_that_is_declined_is_gone:
    options: shared_turn
    players: 2
    map: *facing
    pieces: *against
    dice: [6, 1]
    play: ["move A 3,0", pass 1, melee A s]
    expect: {s: dead, A: {actions: 0}}

  a_paused_move_keeps_its_steps_while_a_friend_acts:
    options: shared_turn
    players: 2
    map: &room |
      CA.x.....
    sections: &rooms "112222222"
    pieces: &token
      A: {unit: trooper}
      C: {unit: trooper, player: 2}
      x: {encounter: bogus}
    play: ["move A 4,0", guard C, cannot guard A, "cannot move A 8,0", "move A 7,0"]
    expect: {A: {at: "7,0", actions: 1}}

  a_paused_move_that_is_given_up_is_over:
    options: shared_turn
    players: 2
    map: *room
    sections: *rooms
    pieces: *token
    play: ["move A 4,0", guard C, pass 1, "move A 8,0"]
    expect: {A: {at: "8,0", actions: 0}}

  ending_the_turn_gives_up_a_paused_move:
    options: shared_turn
    players: 2
    map: *room
    sections: *rooms
    pieces: *token
    play: ["move A 4,0", end 1, "cannot move A 4,0", guard C]
    expect: {A: {at: "2,0", actions: 0}}

  a_bought_action_keeps_while_a_friend_acts:
    options: shared_turn
    players: 2
    map: *line
    pieces: *three
    start: {command: [1, 0]}
    play: [command A, guard C, cannot guard B, guard A, guard B]
    expect: {command: [0, 0], A: {actions: 2, guard: 1}, B: {actions: 1}}
