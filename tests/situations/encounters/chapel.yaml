situations:
  an_action_anywhere_in_the_chapel_earns_a_point:
    map: |
      B.A...x
    sections: |
      1122222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: chapel, face: up}
    play: [cannot use B x, use A x]
    expect: {command: 1, A: {actions: 1}}

  the_chapel_answers_once_a_turn:
    map: |
      AB.x
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: chapel, face: up}
    dice: [6]
    play: [use A x, cannot use A x, cannot use B x, end, use B x]
    expect: {command: 2}

  another_player_may_use_the_chapel_in_his_own_turn:
    map: |
      AB.x
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      x: {encounter: chapel, face: up}
    players: 2
    play: [use A x, end, use B x]
    expect: {command: [1, 1]}

  under_passing_play_each_squad_may_pray_once:
    players: 2
    options: passing_play
    map: AxB
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, player: 2}
      x: {encounter: chapel, face: up}
    play: [use A x, cannot use A x, guard A, use B x, cannot use B x]
    expect: {command: [1, 1]}
