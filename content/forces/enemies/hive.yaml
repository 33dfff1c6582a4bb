enemies:
  hive:
    name: Hive
    text: The brood and the cult that feeds it. A few of each kind, and each asks for a different answer.
    icon: hexagon_multiple
    common: stalker
    common_weight: 8
    specials:
      skitter: {weight: 2, per_player: 4}
      thrall_gunner: {weight: 3, per_player: 2}
      zealot: {weight: 5, per_player: 3}
      lurker: {weight: 5, per_player: 3}
      spitter: {weight: 6, per_player: 2}
      burrower: {weight: 5, per_player: 2}
      preacher: {weight: 6, per_player: 1}
      snatcher: {weight: 10, per_player: 1}
    leader: matriarch
    leader_weight: 1
