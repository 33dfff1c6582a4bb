tiles:
  room_four_ends:
    name: Hub
    kind: room
    count: 1
    tint: "#625E58"
    shape: |
      ##+##
      #...#
      +...+
      #...#
      ##+##
