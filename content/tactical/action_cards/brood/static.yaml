tactical:
  cards:
    static:
      name: Static
      text: The squad link fills with breathing.
      icon: signal_off
      deck: brood
      kind: order
      count: 4
      when: enemy_turn_starts
      do:
        - lose: {command: 2}
      worth_it_if:
        exists:
          all: marines
          if: {foe_within: {steps: 5, of: the_target}}
