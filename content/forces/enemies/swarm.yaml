enemies:
  swarm:
    name: Swarm
    text: Hunters that gather in the dark, dig in behind you and drag off stragglers.
    icon: bug
    common: stalker
    common_weight: 6
    specials:
      skitter: {weight: 3, per_player: 4}
      ripper: {weight: 4, per_player: 1}
      scorcher: {weight: 4, per_player: 1}
      lurker: {weight: 8, per_player: 9}
      spitter: {weight: 9, per_player: 2}
      snatcher: {weight: 16, per_player: 1}
      burrower: {weight: 5, per_player: 2}
    leader: matriarch
    leader_weight: 8
