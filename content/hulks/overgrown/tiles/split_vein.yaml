tiles:
  split_vein:
    name: Split vein
    kind: corridor
    count: 0
    shape: |
      #...##
      +.#..#
      #....+
