tactical:
  cards:
    one_mind:
      name: One mind
      text: It knew that you would know.
      icon: head_cog
      deck: brood
      kind: counter
      count: 2
      if: {card_is: counter}
      do:
        - cancel
