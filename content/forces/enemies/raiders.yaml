enemies:
  raiders:
    name: Raiders
    text: Rival boarders with guns, who want your objectives and whatever you carry.
    icon: pirate
    common: raider
    common_weight: 10
    specials:
      sharpshooter: {weight: 5, per_player: 3}
      looter: {weight: 5, per_player: 2}
      saboteur: {weight: 5, per_player: 3}
      grenadier: {weight: 6, per_player: 3}
      shieldbearer: {weight: 14, per_player: 2}
    leader: corsair
    leader_weight: 45
