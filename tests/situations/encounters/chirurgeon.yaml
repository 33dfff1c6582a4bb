situations:
  the_chirurgeon_heals_all_hits_and_stays_on_an_even_roll:
    map: |
      Ax
    pieces:
      A: {unit: trooper, hits: 3, hits_left: 1}
      x: {encounter: chirurgeon, face: up}
    dice: [4]
    play: [use A x]
    expect: {A: {hits: 3}, x: {face: up}}

  the_chirurgeon_is_discarded_on_an_odd_roll:
    map: |
      Ax
    pieces:
      A: {unit: trooper, hits_left: 1}
      x: {encounter: chirurgeon, face: up}
    dice: [5]
    play: [use A x]
    expect: {A: {hits: 2}, x: gone}
