tactical:
  cards:
    hidden_numbers:
      name: Hidden numbers
      text: One was walking in another’s shadow.
      icon: plus_circle
      deck: brood
      kind: mutation
      count: 5
      when: blip_converts
      do:
        - raise_value: 1
