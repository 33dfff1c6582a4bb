tactical:
  cards:
    rally:
      name: Rally
      text: One calm voice on the squad link.
      icon: bullhorn
      deck: marines
      kind: order
      count: 5
      do:
        - gain: {command: 2}
      worth_it_if:    # advice for bots; it does not bind a player
        compare: {amount: command_points, at_most: 1}
