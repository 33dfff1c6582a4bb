tables:
  pair:
    players: 2
    size: 35
    blips: {1: 11, 2: 5, 3: 6}
    buffer: buffer
    crossing: crossing
    dead_end: dead_end
