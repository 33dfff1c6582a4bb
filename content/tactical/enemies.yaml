tactical:
  enemies:
    brood:
      name: Brood
      text: Stalkers, and with a mixed brood a little of everything.
      icon: spider
      common: stalker
      most: 22
      blips: {1: 9, 2: 4, 3: 9}
      specials: {skitter: 4, thrall_gunner: 2, thrall_breaker: 1, ripper: 2, scorcher: 1, adept: 1}
    swarm:
      name: Swarm
      text: With a mixed brood, skitters, rippers and scorchers, led by a tyrant.
      icon: bug
      common: stalker
      blips: {1: 9, 2: 4, 3: 9}
      specials: {skitter: 8, ripper: 3, scorcher: 2, tyrant: 1}
    cult:
      name: Cult
      text: With a mixed brood, thralls and adepts, led by an oracle.
      icon: eye
      common: stalker
      blips: {1: 9, 2: 4, 3: 9}
      specials:
        thrall_gunner: 3
        thrall_breaker: 2
        thrall_lancer: 2
        adept: 1
        adept_seer: 1
        adept_hunter: 1
        adept_master: 1
        oracle: 1
