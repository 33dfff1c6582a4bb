encounters:
  machinery:
    name: Machinery
    text: It could be anything, if you pull the right lever.
    icon: cogs
    actions:
      start:
        label: Start it up
        do:
          - add_threat: 1
          - remove_from_game
          - summon
