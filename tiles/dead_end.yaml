# None is in the deck. One is laid wherever nothing else fits.
tiles:
  dead_end:
    name: Dead end
    kind: corridor
    count: 0
    shape: |
      +.
