tiles:
  hatchery:
    name: Hatchery
    kind: room
    count: 0
    furnishing: hatchery
    shape: |
      ###+####
      ##....##
      #..r.s.#
      +......+
      #...#..#
      ##....##
      ####+###
    tokens: {r: rib_growth, s: ripe_sac}
    modifiers:
      defending_the_young: {value: melee, add: 1, applies_to: enemies}
