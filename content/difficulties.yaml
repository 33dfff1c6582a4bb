difficulties:
  easy:
    name: Easy
    text: Smaller blips and fewer ambushes.
    icon: shield_half_full
    patch:
      tables:
        solo: {blips: {1: 14, 2: 5, 3: 3}}
        pair: {blips: {1: 14, 2: 5, 3: 3}}
        crowd: {blips: {1: 28, 2: 10, 3: 6}}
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
    text: Bigger blips, more ambushes, and more threat at the start.
    icon: skull
    rules:
      stirring:
        rules_text: The pool starts with 1 more threat, and another for each player.
        when: game_starts
        do:
          - add_threat: {sum: [players, 1]}
    patch:
      tables:
        solo: {blips: {1: 7, 2: 5, 3: 10}}
        pair: {blips: {1: 7, 2: 5, 3: 10}}
        crowd: {blips: {1: 14, 2: 10, 3: 20}}
      encounters:
        ambush: {count: 12}
        infested: {count: 4}
