tiles:
  checkpoint_room:
    name: Checkpoint
    kind: room
    count: 0
    shape: |
      #..b..#
      +.....+
      #..b..#
    tokens: {b: mantlet}
