tiles:
  transfer_floor:
    name: Transfer floor
    kind: junction
    count: 0
    shape: |
      ##+##
      #c..#
      +...+
      #..c#
      ##+##
    tokens: {c: cargo_stack}
