tables:
  solo:
    players: 1
    size: 35
    blips: {1: 13, 2: 6, 3: 3}
    buffer: buffer
    crossing: crossing
    dead_end: dead_end
