tactical:
  cards:
    long_talons:
      name: Long talons
      text: They reach past a guard.
      icon: knife_military
      deck: brood
      kind: mutation
      count: 4
      do:
        - mutate:
            stalkers: 2
            do:
              - modify: {target: the_target, value: melee_bonus, add: 1}
