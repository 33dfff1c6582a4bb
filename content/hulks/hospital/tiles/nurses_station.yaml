tiles:
  nurses_station:
    name: Nurses' station
    kind: junction
    count: 0
    shape: |
      #...#
      +.#.+
      #...#
      ##+##
