tactical:
  cards:
    rotten_deck:
      name: Rotten deck
      text: They have been gnawing at it from below.
      icon: circle_off_outline
      deck: brood
      kind: ploy
      count: 3
      when: own_turn
      do:
        - open_hole: {within: 2}
