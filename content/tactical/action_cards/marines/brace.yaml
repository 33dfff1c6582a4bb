tactical:
  cards:
    brace:
      name: Brace
      text: He plants his feet.
      icon: arm_flex
      deck: marines
      kind: order
      count: 5
      when: assault_starts
      do:
        - modify: {target: the_model, value: melee_bonus, add: 1, until: turn_ends}
