tiles:
  redoubt_corner:
    name: Redoubt
    kind: corridor
    count: 0
    shape: |
      #...
      +.b.
      #...
      ##+#
    tokens: {b: mantlet}
