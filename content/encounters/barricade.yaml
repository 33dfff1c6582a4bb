encounters:
  barricade:
    name: Barricade
    text: Someone made a stand here.
    icon: wall
    colour: "#FF8A5C"
    picture: {prop: barricade, backdrop: corridor}
    look: barricade
    count: 2
    placement: farthest_door
    body:
      defense: 3
      hits: 3
      blocks: movement
      cover: 1
