situations:
  a_false_alarm_is_just_discarded:
    map: |
      Ay.x
    sections: |
      1222
    pieces:
      A: {unit: trooper}
      x: {encounter: bogus}
    play: [move A y]
    expect: {x: gone, discards: [bogus], threat: 0, command: 0, honor: 0}
