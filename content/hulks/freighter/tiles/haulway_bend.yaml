tiles:
  haulway_bend:
    name: Haulway bend
    kind: corridor
    count: 0
    shape: |
      +..c#
      #...#
      ##..#
      ##+##
    tokens: {c: cargo_stack}
