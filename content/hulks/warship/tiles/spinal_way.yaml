tiles:
  spinal_way:
    name: Spinal way
    kind: junction
    count: 0
    shape: |
      ###+###
      +...b.#
      #.b...+
      ###+###
    tokens: {b: mantlet}
