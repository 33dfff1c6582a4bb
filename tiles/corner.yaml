tiles:
  corner:
    name: Corner
    kind: corridor
    count: 6
    shape: |
      +.
      #+
