difficulties:
  easy:
    name: Easy
    text: Smaller blips and fewer ambushes.
    icon: shield_half_full
    patch:
      tables:
        solo: {blips: {1: 13, 2: 5, 3: 4}}
        pair: {blips: {1: 13, 2: 5, 3: 4}}
        crowd: {blips: {1: 26, 2: 10, 3: 8}}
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
        solo: {blips: {1: 4, 2: 6, 3: 12}}
        pair: {blips: {1: 4, 2: 6, 3: 12}}
        crowd: {blips: {1: 8, 2: 12, 3: 24}}
      encounters:
        ambush: {count: 13}
        infested: {count: 4}
