tiles:
  straight_4:
    name: Long corridor
    kind: corridor
    count: 4
    shape: |
      +..+
