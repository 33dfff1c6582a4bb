tiles:
  loading_dock:
    name: Loading dock
    kind: room
    count: 0
    furnishing: hangar
    shape: |
      ##+###+##
      #.......#
      #.c.w.c.#
      #.......#
      ####+####
    tokens: {c: cargo_stack, w: cargo_winch}
    modifiers:
      floodlit: {value: shot_rerolls, add: 1, applies_to: squads}
