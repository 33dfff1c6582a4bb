tiles:
  maw_chamber:
    name: Maw
    kind: room
    count: 0
    furnishing: gullet
    shape: |
      ##..g..##
      #.......#
      #.......#
      +..#.#..+
      #.......#
      ####+####
    tokens: {g: gullet}
    modifiers:
      slick: {value: move, at_most: 4}
