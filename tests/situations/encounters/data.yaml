situations:
  data_is_one_honor_once:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: data, face: up}
    play: [use A x, cannot use A x]
    expect: {honor: 1, discards: [data], A: {actions: 1}}

  data_may_be_used_from_its_own_square:
    map: |
      A.x
    pieces:
      A: {unit: trooper}
      x: {encounter: data, face: up}
    play: [move A x, use A x]
    expect: {honor: 1}
