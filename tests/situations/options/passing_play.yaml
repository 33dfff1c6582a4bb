situations:
  play_passes_to_the_next_player_after_each_marine:
    options: passing_play
    players: 2
    map: |
      ABC
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2}
    play:
      - guard A
      - cannot guard B
      - cannot guard C
      - guard A
      - cannot guard B
      - guard C
      - guard C
      - guard B
    expect: {player: 1, round: 1, B: {actions: 1}}

  ending_gives_up_only_the_active_marine_when_play_passes:
    options: passing_play
    players: 2
    map: |
      ABC
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2}
    play:
      - guard A
      - end
      - guard C
      - end
      - cannot guard A
      - guard B
    expect: {round: 1, A: {actions: 0}, B: {actions: 1}}

  the_enemy_turn_comes_once_every_marine_has_acted:
    options: passing_play
    players: 2
    map: |
      AC
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2}
    dice: [6, 6]
    play:
      - guard A
      - guard A
      - guard C
      - guard C
    expect: {threat: 2}

  a_lone_player_has_nobody_to_pass_play_to:
    options: passing_play
    map: |
      AB
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    play:
      - guard A
      - guard B
    expect: {A: {actions: 0}, B: {actions: 1}}
