tactical:
  cards:
    coiled_legs:
      name: Coiled legs
      text: They cross a corridor between two shots.
      icon: rabbit
      deck: brood
      kind: mutation
      count: 4
      do:
        - mutate:
            stalkers: 3
            do:
              - modify: {target: the_target, value: leaps, set: 1}
