encounters:
  machinery:
    name: Machinery
    text: It could be anything, if you pull the right lever.
    icon: cogs
    picture: {prop: cogs, backdrop: engines, right: lever}
    actions:
      start:
        label: Start it up
        rules_text: >-
          It turns into any other token on the table or among the discards. This works once, and adds {add_threat} threat.
        do:
          - add_threat: 1
          - remove_from_game
          - summon
