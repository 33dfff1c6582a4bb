scenarios:
  escape_from_the_core:
    extends: escape
    name: Escape from the core
    text: Start in the heart of the hulk, and find a way out at its edge.
    icon: arrow_expand_all
    picture: {prop: generator, backdrop: engines, left: marine, right: cable}
    list_place: 11
    briefing: >-
      You came in by the teleport, and it will not take you back. Any marked place near the hull may hide an
      exit, and the last one surely does. Mind the holes in the floor. Get half the marines out.
    rounds: 10
    setup:
      threat:
        at_start: {base: 2, per_extra_player: 3}
      start: core
      core_tile: room_four_ends
      objectives: {where: edge}
    patch:
      tables:
        pair: {size: 41}
        crowd: {size: 41}
