situations:
  any_six_on_the_transmitter_earns_two_honor:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: transmitter, face: up}
    dice: [1, 6, 3]
    play: [use A x]
    expect: {honor: 2, x: gone}

  the_transmitter_stays_without_a_six:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: transmitter, face: up}
    dice: [1, 4, 3]
    play: [use A x]
    expect: {honor: 0, x: {face: up}}
