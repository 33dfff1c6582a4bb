encounters:
  mantlet:
    name: Mantlet
    text: Armour plate, bolted to the deck for the day that boarders came.
    icon: shield
    colour: "#A9B4C2"
    look: shield
    picture: {prop: armour_plate, backdrop: armoury}
    count: 0
    body: {defense: 3, hits: 3, blocks: movement, cover: 2}
