encounters:
  generator:
    name: Generator
    text: Still humming in the dark.
    icon: lightning_bolt
    picture: {prop: generator, backdrop: engines}
    actions:
      door:
        label: Work a door
        rules_text: Open or shut any door aboard. One that shuts on a model attacks it with {crush_dice} dice.
        do:
          - work_door:
              door: {chosen: doors}
              crush_dice: 4
