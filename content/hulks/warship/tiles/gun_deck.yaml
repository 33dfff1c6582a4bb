tiles:
  gun_deck:
    name: Gun deck
    kind: room
    count: 0
    furnishing: guns
    shape: |
      #.#.#.#.#
      #.......#
      +..b.b..+
      #.......#
      ####+####
    tokens: {b: mantlet}
    modifiers:
      ranging_marks: {value: shot_dice, add: 1}
