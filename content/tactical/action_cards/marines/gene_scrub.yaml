tactical:
  cards:
    gene_scrub:
      name: Gene scrub
      text: Something in the air disagrees with them.
      icon: spray
      deck: marines
      kind: counter
      count: 3
      if: {card_is: mutation}
      do:
        - cancel
        - draw_card
