tables:
  solo:
    players: 1
    size: 35
    blips: {1: 9, 2: 4, 3: 9}
    threat: {at_start: {per_player: 1}}
    buffer: buffer
    crossing: crossing
    dead_end: dead_end
