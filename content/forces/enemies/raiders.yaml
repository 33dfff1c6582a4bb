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
      saboteur: {weight: 2, per_player: 2}
      grenadier: {weight: 6, per_player: 3}
      shieldbearer: {weight: 14, per_player: 2}
    leader: corsair
    leader_weight: 45
    rules:
      there_first:
        rules_text: A saboteur is at work on each objective when you find it.
        when: tile_laid
        do:
          - each:
              all: objectives
              id: objective
              if: {compare: {amount: {counter: claimed, of: the_target}, at_most: 0}}
            do:
              - count_up: {counter: claimed, of: the_target}
              - spawn: {unit: saboteur, near: the_target}
