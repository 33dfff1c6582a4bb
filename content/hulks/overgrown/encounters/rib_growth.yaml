encounters:
  rib_growth:
    name: Rib
    text: It was a stanchion once.
    icon: bone
    colour: "#D8C8A8"
    look: bone
    picture: {prop: ribs, backdrop: growth}
    count: 0
    body: {defense: 2, hits: 1, blocks: movement, cover: 1}
