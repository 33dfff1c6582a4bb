difficulties:
  easy:
    name: Easy
    text: Smaller blips and fewer ambushes.
    icon: shield_half_full
    patch:
      tables:
        solo: {blips: {1: 18, 2: 4, 3: 0}}
        pair: {blips: {1: 16, 2: 5, 3: 1}}
        crowd: {blips: {1: 32, 2: 10, 3: 2}}
      encounters:
        ambush: {count: 7}
        infested: {count: 2}
        supplies: {count: 4}
  normal:
    name: Normal
    text: The hulk as it was found.
    icon: sword
  hard:
    name: Hard
    text: Bigger blips, more ambushes, and a pool that is already stirring.
    icon: skull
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
