tactical:
  cards:
    thick_hide:
      name: Thick hide
      text: The first burst only makes it angry.
      icon: texture_box
      deck: brood
      kind: mutation
      count: 3
      do:
        - mutate:
            stalkers: 1
            do:
              - modify: {target: the_target, value: defense, add: 1}
