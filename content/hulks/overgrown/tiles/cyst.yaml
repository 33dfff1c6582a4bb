tiles:
  cyst:
    name: Cyst
    kind: room
    count: 0
    shape: |
      ##..#
      +...#
      #...+
      #..##
