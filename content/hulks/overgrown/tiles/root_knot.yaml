tiles:
  root_knot:
    name: Knot
    kind: junction
    count: 0
    shape: |
      ###+##
      #....#
      +.##.#
      #....+
      ##+###
