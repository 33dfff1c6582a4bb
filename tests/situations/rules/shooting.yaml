situations:
  two_overkill_kills_a_ripper:
    map: |
      A...s.x
    sections: |
      1111122
    pieces:
      A: {unit: trooper, hits: 2, weapon: {dice: 2, traits: [rapid_fire]}}
      s: {unit: ripper, defense: 2, hits: 2}
      x: {encounter: ambush}
    start: {threat: 0, command: 0}
    dice: [6, 5, 4, 1]
    play:
      - shoot A s
    expect:
      s: dead
      A: {hits: 2, jammed: false, at: A}
      threat: 0
