encounters:
  deck_gun:
    name: Deck gun
    text: One shell is left in the breech.
    icon: tank
    picture: {prop: cannon, backdrop: window}
    actions:
      fire:
        label: Fire the deck gun
        rules_text: Fire a blast of {blast} dice at a square in its sight.
        do:
          - blast: 6
          - discard
