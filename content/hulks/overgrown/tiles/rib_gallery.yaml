tiles:
  rib_gallery:
    name: Rib gallery
    kind: room
    count: 0
    shape: |
      #..r..#
      +.....+
      #.r.r.#
      #.....#
      ###+###
    tokens: {r: rib_growth}
