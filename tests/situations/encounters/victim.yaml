situations:
  a_victim_earns_a_command_point:
    map: |
      Ay.x
    sections: |
      1222
    pieces:
      A: {unit: trooper}
      x: {encounter: victim}
    play: [move A y]
    expect: {command: 1, discards: [victim]}

  a_victim_earns_nothing_above_the_limit:
    map: |
      Ay.x
    sections: |
      1222
    pieces:
      A: {unit: trooper}
      x: {encounter: victim}
    start: {command: 3}
    play: [move A y]
    expect: {command: 3}
