# A picture and a sound of its own. Files are named from the mod's folder.
encounters:
  ships_bell:
    name: Ship's bell
    text: Everything aboard turns to look.
    icon: bell
    image: art/bell.png
    sound: sounds/bell.wav
    actions:
      ring:
        label: Ring the bell
        once_a_turn: true
        do:
          - flip: {all: blips}    # an action is offered only while its first effect could do something
          - add_threat: 1

situations:
  the_bell_shows_every_blip:
    map: |
      xA.D..b
    pieces:
      A: {unit: trooper}
      x: {encounter: ships_bell, face: up}
      b: {blip: 2}
    play: [use A x]
    expect: {blips: 0, enemies: 2, threat: 1}
