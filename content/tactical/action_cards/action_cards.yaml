tactical:
  options:
    action_cards:
      name: Action cards
      text: Each side plays from a deck of 50. Ducts, holes and bulkheads on the map come into play.
      icon: cards
      mechanics: {cards: true, ducts: true, holes: true, bulkheads: true, heavy_weapons_breach: true}
