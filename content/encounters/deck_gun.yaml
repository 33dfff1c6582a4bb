encounters:
  deck_gun:
    name: Deck gun
    text: One shell is left in the breech.
    icon: tank
    actions:
      fire:
        label: Fire the deck gun
        do:
          - blast: 6
          - discard
