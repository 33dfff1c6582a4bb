tactical:
  cards:
    fouled_breech:
      name: Fouled breech
      text: Something wet drips into the action.
      icon: water_alert
      deck: brood
      kind: order
      count: 3
      when: own_turn
      do:
        - jam:
            chosen: marines
            if: {the_target_is: on_overwatch}
      worth_it_if:
        exists:
          all: marines
          if:
            the_target_is: on_overwatch
            foe_within: {steps: 4, of: the_target}
