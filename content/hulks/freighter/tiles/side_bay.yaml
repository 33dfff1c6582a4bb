tiles:
  side_bay:
    name: Side bay
    kind: room
    count: 0
    shape: |
      #c..c#
      +....+
      #....#
      ###+##
    tokens: {c: cargo_stack}
