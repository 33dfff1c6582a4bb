tiles:
  burrow:
    name: Burrow
    kind: corridor
    count: 0
    shape: |
      +..##
      #...#
      ##..+
