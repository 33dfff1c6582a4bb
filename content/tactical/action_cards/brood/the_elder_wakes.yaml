tactical:
  cards:
    the_elder_wakes:
      name: The elder wakes
      text: Three echoes were one body.
      icon: crown
      deck: brood
      kind: mutation
      count: 1
      do:
        - mutate: {stalkers: 3, into: elder_tyrant}
