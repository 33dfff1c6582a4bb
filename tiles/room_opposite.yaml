tiles:
  room_opposite:
    name: Hall
    kind: room
    count: 2
    tint: "#5A646E"
    shape: |
      #...#
      +...+
      #...#
