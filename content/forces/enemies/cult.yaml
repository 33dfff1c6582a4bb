enemies:
  cult:
    name: Cult
    text: Martyrs in front, and guns, preachers and psychics behind them.
    icon: eye_circle
    common: stalker
    common_weight: 4
    specials:
      thrall_gunner: {weight: 2, per_player: 3}
      thrall_breaker: {weight: 1, per_player: 2}
      thrall_lancer: {weight: 1, per_player: 2}
      adept: {weight: 2, per_player: 1}
      adept_seer: {weight: 2, per_player: 1}
      adept_master: {weight: 1, per_player: 1}
      oracle: {weight: 2, per_player: 1}
      zealot: {weight: 7, per_player: 4}
      preacher: {weight: 6, per_player: 2}
      marksman: {weight: 16, per_player: 2}
      penitent: {weight: 6, per_player: 4}
    leader: prophet
    leader_weight: 35
