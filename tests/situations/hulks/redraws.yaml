situations:
  a_tile_that_does_not_fit_is_redrawn_on_a_hulk_of_large_tiles:
    hulk: freighter
    margin: 3
    map: |
      A.#
      #x+
    pieces: {A: {unit: trooper}}
    tiles: [main_hold, corner]
    tokens: bogus
    play: [move A x, place 1]
    expect: {sections: 2, floor: 7}
