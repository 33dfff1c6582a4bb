tactical:
  difficulties:
    easy:
      name: Easy
      text: Smaller blips.
      icon: shield_half_full
      patch:
        tactical:
          enemies:
            brood: {blips: {1: 13, 2: 6, 3: 3}}
            swarm: {blips: {1: 13, 2: 6, 3: 3}}
            cult: {blips: {1: 13, 2: 6, 3: 3}}
    normal:
      name: Normal
      text: The hulk as it was found.
      icon: sword
    hard:
      name: Hard
      text: Bigger blips.
      icon: skull
      patch:
        tactical:
          enemies:
            brood: {blips: {1: 3, 2: 6, 3: 13}}
            swarm: {blips: {1: 3, 2: 6, 3: 13}}
            cult: {blips: {1: 3, 2: 6, 3: 13}}
