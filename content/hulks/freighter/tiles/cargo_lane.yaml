tiles:
  cargo_lane:
    name: Cargo lane
    kind: corridor
    count: 0
    shape: |
      #..c..#
      +.....+
      #c...c#
    tokens: {c: cargo_stack}
