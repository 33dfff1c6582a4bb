# The tables keep these out of the deck, for players to lay before a tile.
tiles:
  buffer:
    name: Buffer
    kind: corridor
    count: 4
    shape: |
      ++
