tiles:
  crane_well:
    name: Crane well
    kind: junction
    count: 0
    shape: |
      #....#
      +.##.#
      #.##.+
      #....#
      ##+###
