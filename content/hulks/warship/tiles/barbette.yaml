tiles:
  barbette:
    name: Barbette
    kind: junction
    count: 0
    shape: |
      ##+##
      #...#
      +.#.+
      #...#
      ##+##
