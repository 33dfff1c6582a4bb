enemies:
  swarm:
    name: Swarm
    text: Stalkers, skitters, rippers and scorchers, led by a tyrant.
    icon: bug
    common: stalker
    common_weight: 10
    specials:
      skitter: {weight: 8, per_player: 4}
      ripper: {weight: 6, per_player: 2}
      scorcher: {weight: 6, per_player: 2}
    leader: tyrant
    leader_weight: 2
