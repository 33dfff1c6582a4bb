situations:
  each_squad_that_boards_together_gains_a_command_point:
    options: together
    players: 2
    map: AB
    pieces:
      A: {unit: trooper, command: 0}
      B: {unit: trooper, command: 0, player: 2}
    start: {turn: command}
    play: [end, guard B]
    expect: {command: [1, 1]}

  so_does_each_in_a_shared_turn:
    options: [together, shared_turn]
    players: 2
    map: AB
    pieces:
      A: {unit: trooper, command: 0}
      B: {unit: trooper, command: 0, player: 2}
    start: {turn: command}
    play: [guard B]
    expect: {command: [1, 1]}

  a_lone_squad_gains_nothing:
    options: together
    map: A.
    pieces:
      A: {unit: trooper, command: 0}
    start: {turn: command}
    play: [guard A]
    expect: {command: [0]}
