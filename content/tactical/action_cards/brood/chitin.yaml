tactical:
  cards:
    chitin:
      name: Chitin
      text: Rounds skid off them.
      icon: shield_bug
      deck: brood
      kind: mutation
      count: 5
      do:
        - mutate:
            stalkers: 2
            do:
              - modify: {target: the_target, value: save, set: 5}
