tiles:
  atrium:
    name: Atrium
    kind: room
    count: 0
    shape: |
      ###+###
      ##...##
      #.....#
      +..#..+
      #.....#
      ##...##
      ###+###
