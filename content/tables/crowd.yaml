tables:
  crowd:
    players: [3, 4]
    size: 41
    decks: 2
    blips: {1: 22, 2: 10, 3: 12}
    buffer: buffer
    crossing: crossing
    dead_end: dead_end
