tiles:
  isolation_loop:
    name: Isolation loop
    kind: junction
    count: 0
    shape: |
      #.....#
      +.###.+
      #.....#
      ###+###
