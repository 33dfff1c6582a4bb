encounters:
  gurney:
    name: Gurney
    text: The straps were torn from the inside.
    icon: bed
    colour: "#A9D8D0"
    look: trolley
    picture: {prop: gurney, backdrop: ward}
    count: 0
    body: {defense: 1, hits: 1, blocks: movement, cover: 1}
