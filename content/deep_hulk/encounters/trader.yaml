encounters:
  trader:
    name: Trader
    text: He has lived in the walls for years, and he has his price.
    icon: storefront
    picture: {prop: trader, backdrop: hold, right: barrels}
    count: 0
    actions:
      grenade:
        label: Buy a grenade
        rules_text: He hands one over.
        costs: {honor: 1}
        do:
          - give_weapon: grenade
      silence:
        label: Buy a diversion
        costs: {honor: 2}
        do:
          - ease_threat: 3
