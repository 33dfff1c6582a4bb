tactical:
  cards:
    shriek:
      name: Shriek
      text: For one second he is somewhere else.
      icon: ear_hearing
      deck: brood
      kind: order
      count: 2
      when: own_turn
      do:
        - stand_down: {chosen: marines}
      worth_it_if:
        exists:
          all: marines
          if:
            the_target_is: [on_overwatch, on_guard]
            foe_within: {steps: 4, of: the_target}
