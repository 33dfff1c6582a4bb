tactical:
  cards:
    false_echo:
      name: False echo
      text: They go looking somewhere else.
      icon: access_point
      deck: marines
      kind: ploy
      count: 2
      when: own_turn
      do:
        - modify: {value: reinforcements, applies_to: enemies, add: -1, until: full_turn_ends}
