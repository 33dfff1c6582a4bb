difficulties:
  hard:
    name: Hard
    text: Bigger blips, more ambushes, and a pool that is already stirring.
    rules:
      stirring:
        when: game_starts
        do:
          - add_threat: {sum: [players, 1]}
    patch:
      tables:
        solo: {blips: {1: 8, 2: 8, 3: 6}}
        pair: {blips: {1: 6, 2: 7, 3: 9}}
        crowd: {blips: {1: 12, 2: 14, 3: 18}}
      encounters:
        ambush: {count: 13}
        infested: {count: 4}
