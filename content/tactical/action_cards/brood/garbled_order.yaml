tactical:
  cards:
    garbled_order:
      name: Garbled order
      text: Say again?
      icon: message_off
      deck: brood
      kind: counter
      count: 4
      if: {card_is: [order, ploy]}
      do:
        - cancel
