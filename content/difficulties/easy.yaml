difficulties:
  easy:
    name: Easy
    text: Smaller blips and fewer ambushes.
    patch:
      tables:
        solo: {blips: {1: 18, 2: 4, 3: 0}}
        pair: {blips: {1: 16, 2: 5, 3: 1}}
        crowd: {blips: {1: 32, 2: 10, 3: 2}}
      encounters:
        ambush: {count: 7}
        infested: {count: 2}
        supplies: {count: 4}
