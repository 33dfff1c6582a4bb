encounters:
  generator:
    name: Generator
    text: Still humming in the dark.
    icon: lightning_bolt
    actions:
      door:
        label: Work a door
        do:
          - work_door:
              door: {chosen: doors}
              crush_dice: 4
