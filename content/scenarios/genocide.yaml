scenarios:
  genocide:
    name: Genocide
    text: There is no way out. Kill them all.
    icon: skull_crossbones
    briefing: >-
      The brood is not endless. Each blip in the supply comes once, and when the supply is empty the rest
      come all together. Find ground that you can hold. The squad with the most kills is named the winner.
    rounds: 18
    names_winner: true
    setup:
      exits: 0
      supply:
        reshuffled: false
        points: {1: 13, 2: 45, 3: 91, 4: 189}
    goal:
      - no_enemy_left
    ends: goal_met
