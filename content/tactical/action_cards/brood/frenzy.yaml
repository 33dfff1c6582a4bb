tactical:
  cards:
    frenzy:
      name: Frenzy
      text: It has smelt you.
      icon: lightning_bolt
      deck: brood
      kind: ploy
      count: 4
      when: own_turn
      do:
        - give_points:
            target: {chosen: enemies}
            points: 2
      worth_it_if:
        exists:
          all: enemies
          if: {foe_within: {steps: 6, of: the_target}}
