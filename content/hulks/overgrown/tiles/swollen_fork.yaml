tiles:
  swollen_fork:
    name: Swollen fork
    kind: junction
    count: 0
    shape: |
      +...+
      #.r.#
      #...#
      ##+##
    tokens: {r: rib_growth}
