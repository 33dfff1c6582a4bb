tiles:
  straight_3:
    name: Short corridor
    kind: corridor
    count: 6
    shape: |
      +.+
