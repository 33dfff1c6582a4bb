tiles:
  room_one_end:
    name: Cabin
    kind: room
    count: 2
    tint: "#56525C"
    shape: |
      #...
      +...
      #...
