enemies:
  cult:
    name: Cult
    text: Stalkers, armed thralls and psychic adepts, led by an oracle.
    icon: eye_circle
    common: stalker
    common_weight: 10
    specials:
      thrall_gunner: {weight: 4, per_player: 3}
      thrall_breaker: {weight: 2, per_player: 2}
      thrall_lancer: {weight: 2, per_player: 2}
      adept: {weight: 2, per_player: 1}
      adept_seer: {weight: 2, per_player: 1}
      adept_master: {weight: 1, per_player: 1}
    leader: oracle
    leader_weight: 2
