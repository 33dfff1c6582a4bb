tiles:
  muster_hall:
    name: Muster hall
    kind: room
    count: 0
    shape: |
      ###+###
      #.....#
      #.#.#.#
      +.....+
      #.#.#.#
      #.....#
      ###+###
