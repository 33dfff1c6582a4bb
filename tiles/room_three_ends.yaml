tiles:
  room_three_ends:
    name: Hold
    kind: room
    count: 3
    tint: "#565C62"
    shape: |
      #...#
      +...+
      #...#
      ##+##
