# In a drawing, "." is floor, "#" is wall, and "+" is an end, where another tile can join.
tiles:
  machine_shop:
    name: Machine shop
    kind: room
    count: 0    # the enemy list deals it in
    tint: "#6B5A48"
    shape: |
      #.....#
      +..#..+
      #.....#
      ###+###

  conveyor:
    name: Conveyor
    kind: corridor
    count: 0
    tint: "#6B5A48"
    shape: |
      +..###
      ##...+
