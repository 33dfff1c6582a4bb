units:
  flamer:
    name: Flamer
    text: Three bursts that clear a corridor and leave it burning.
    defense: 2
    melee: 2
    hits: 3
    arms: [flamer, pistol]
    figure: {weapon: flamer, gear: tanks}
