tactical:
  cards:
    clear_the_breech:
      name: Clear the breech
      text: Drilled until the hands do it alone.
      icon: wrench
      deck: marines
      kind: order
      count: 5
      when: weapon_jams
      do:
        - unjam
