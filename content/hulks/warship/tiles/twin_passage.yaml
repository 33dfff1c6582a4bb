tiles:
  twin_passage:
    name: Twin passage
    kind: corridor
    count: 0
    shape: |
      #....#
      +.##.+
      #....#
