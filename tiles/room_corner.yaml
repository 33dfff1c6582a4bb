tiles:
  room_corner:
    name: Corner room
    kind: room
    count: 2
    tint: "#586462"
    shape: |
      #...
      +...
      #...
      ##+#
