situations:
  each_five_or_six_of_the_command_roll_earns_a_point:
    map: |
      AB.
    pieces:
      A: {unit: trooper, command: 2}
      B: {unit: trooper, command: 1}
    dice: [6, 5, 4, 6]
    play: [end, guard A]
    expect: {command: 2}

  a_squad_keeps_three_points_at_most:
    map: |
      A..
    pieces:
      A: {unit: trooper, command: 2}
    start: {command: 2}
    dice: [6, 6, 6]
    play: [end, guard A]
    expect: {command: 3}

  a_death_in_the_squad_earns_a_point:
    map: |
      B.As
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 6, 5, 1]
    play: [melee A s]
    expect: {A: dead, command: 1}

  a_death_earns_nothing_above_the_limit:
    map: |
      B.As
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
    start: {command: 3}
    dice: [2, 1, 6, 5, 1]
    play: [melee A s]
    expect: {A: dead, command: 3}

  a_death_earns_another_squad_nothing:
    map: |
      B.CAs
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      C: {unit: trooper}
      s: {unit: stalker}
    players: 2
    dice: [2, 1, 6, 5, 1]
    play: [melee A s]
    expect: {command: [1, 0]}

  the_dead_roll_no_command_dice:
    map: |
      B.As
    pieces:
      A: {unit: trooper, command: 2}
      B: {unit: trooper}
      s: {unit: stalker, move: 0}
    dice: [2, 1, 6, 5, 1, 6]
    play: [melee A s, end, guard B]
    expect: {command: 1}

  a_point_buys_a_finished_model_an_action_and_ends_no_activation:
    map: |
      B.A..s
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
    start: {command: 1}
    dice: [5, 3, 4, 2]
    play: [guard A, guard B, command A, shoot A s, guard B]
    expect: {s: dead, command: 0, B: {guard: 2}}

  a_bought_move_is_three_squares:
    map: |
      A..xy
    pieces:
      A: {unit: trooper}
    start: {command: 1}
    play: [guard A, guard A, command A, move A x]
    expect: {A: {at: x}, command: 0}

  there_is_no_command_without_a_point:
    map: |
      A..
    pieces:
      A: {unit: trooper}
    play: [cannot command A]

  a_point_may_be_spent_in_another_players_turn:
    map: |
      A.B..s
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      s: {unit: stalker}
    players: 2
    start: {command: [0, 1]}
    dice: [5, 3, 4, 2]
    play: [guard A, command B, shoot B s, guard A]
    expect: {s: dead, command: [0, 0], kills: [0, 1], player: 1}

  a_point_buys_focus:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    start: {command: 1}
    dice: [4, 2, 4, 3]
    play: [guard A, shoot A s, command A, focus]
    expect: {s: dead, command: 0}

  a_point_buys_focus_in_the_enemy_turn:
    map: |
      A.........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    start: {command: 1}
    dice: [4, 2, 4, 3, 6]
    play: [overwatch A, end, command A, focus]
    expect: {s: dead, command: 0}

  a_squad_with_a_point_is_asked_before_an_enemy_attacks_it:
    map: |
      A....s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    start: {command: 1}
    dice: [5, 3, 4, 2, 6]
    play: [end, command A, shoot A s]
    expect: {s: dead, command: 0, round: 2}

  a_squad_is_asked_before_an_ambush_attacks_it:
    map: |
      A.y.x
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      x: {encounter: ambush}
    start: {command: 1}
    dice: [5, 3, 4, 2]
    play:
      - move A y
      - command A
      - shoot A 3,0
    expect: {enemies: 0, command: 0}

  a_squad_may_ask_to_hear_of_a_first_sighting:
    map: |
      A...........
      ###########.
      ###########s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    start: {command: 1}
    ask: sighted
    dice: [5, 3, 4, 2, 6]
    play: [end, command A, shoot A s]
    expect: {s: dead, command: 0, round: 2}

  a_squad_may_choose_never_to_be_asked:
    map: |
      A....s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    start: {command: 1}
    ask: never
    dice: [3, 2, 1, 3, 3, 3, 2, 1, 3, 3, 6, 5, 3, 4, 2]
    play: [end, command A, shoot A s]
    expect: {s: dead, round: 2, threat: 1}

  a_squad_may_decline_for_the_rest_of_a_turn:
    map: |
      A....s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    start: {command: 1}
    dice: [3, 2, 1, 3, 3, 3, 2, 1, 3, 3, 6, 5, 3, 4, 2]
    play: [end, hold, command A, shoot A s]
    expect: {s: dead, round: 2, threat: 1}

  a_squad_that_is_never_asked_is_not_asked_in_an_ambush:
    map: |
      A.y.x
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      x: {encounter: ambush}
    start: {command: 1}
    ask: never
    dice: [3, 2, 1, 3, 3, 5, 3, 4, 2]
    play:
      - move A y
      - command A
      - shoot A 3,0
    expect: {enemies: 0, command: 0}

  a_bought_move_goes_no_farther_than_three_squares:
    map: |
      A..xy
    pieces:
      A: {unit: trooper}
    start: {command: 1}
    play: [command A, cannot move A y, move A x]
    expect: {A: {at: x, actions: 2}}

  a_bought_move_has_its_free_melee:
    map: |
      A..xs
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    start: {command: 1}
    dice: [5, 3, 4, 2, 1]
    play: [command A, move A x, melee A s]
    expect: {s: dead, A: {actions: 2}}

  a_point_buys_focus_on_a_defense_roll:
    map: |
      A........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, weapon: {dice: 2}}
    start: {command: 1}
    dice: [4, 2, 4, 1, 2, 1, 4, 3, 6]
    play: [end, pass, command A, focus]
    expect: {A: {hits: 2}, command: 0}

  each_player_rolls_for_his_own_models_only:
    map: |
      A.B
    pieces:
      A: {unit: trooper, command: 2}
      B: {unit: trooper, command: 1, player: 2}
    players: 2
    dice: [5]
    play: [end, guard B]
    expect: {command: [0, 1]}
