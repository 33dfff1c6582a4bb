tiles:
  reception:
    name: Reception
    kind: room
    count: 0
    shape: |
      #+###+#
      #.....#
      #.g.g.#
      #.....#
      ###+###
    tokens: {g: gurney}
