tactical:
  cards:
    steady_aim:
      name: Steady aim
      text: Breathe out, and wait.
      icon: crosshairs
      deck: marines
      kind: order
      count: 4
      when: own_turn
      do:
        - modify:
            target: {chosen: marines}
            value: shot_bonus
            add: 1
            until: full_turn_ends
      worth_it_if:
        exists:
          all: marines
          if: {foe_within: {steps: 8, of: the_target}}
