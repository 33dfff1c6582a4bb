tiles:
  cold_store:
    name: Cold store
    kind: room
    count: 0
    furnishing: cold
    shape: |
      ##+###
      #....#
      #.c..+
      #..c.#
      +....#
    tokens: {c: cargo_stack}
    modifiers:
      sluggish: {value: melee, add: -1, applies_to: enemies}
