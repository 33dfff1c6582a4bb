tables:
  crowd:
    players: [3, 4]
    size: 41
    decks: 2
    blips: {1: 18, 2: 8, 3: 18}
    threat: {at_start: {per_player: 1}}
    buffer: buffer
    crossing: crossing
    dead_end: dead_end
