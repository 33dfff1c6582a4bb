options:
  last_push:
    name: Last push
    text: Once only leaving is left, the hulk wakes. The threat surges each round, and their leader comes for you.
    icon: alarm_light
    rules_text: The surge comes at once, and again after each enemy turn. It is 1 threat for each player.
    counters:
      surge: {label: "Hulk awake: extra threat a round"}
    rules:
      stirring:
        when: objective_completed
        if:
          compare: {amount: objectives_left, equals: 1}
          ends_by_leaving: {}
          not: {only_leaving_is_left: {}}
        do:
          - say: The hulk stirs. The last objective will wake it, so know your way out.
      after_an_action:
        when: action_taken
        do:
          - run: wake_the_hulk
      after_the_enemy:
        when: turn_starts
        do:
          - run: wake_the_hulk
      wake_the_hulk:
        if:
          compare: {amount: {counter: surge}, equals: 0}
          only_leaving_is_left: {}
        do:
          - say: The hulk wakes. Get out!
          - set: {counter: surge, to: players}
          - add_threat: {counter: surge}
          - call_leader
      alone:    # nobody else can draw the leader off
        when: turn_starts
        if:
          compare: {amount: {counter: surge}, at_least: 1}
          not: {compare: {amount: players, at_least: 2}}
        do:
          - gain: {command: 2}
      surging:    # after the roll, so that you see the threat for a whole turn before it can land
        when: enemy_turn_ends
        do:
          - add_threat: {counter: surge}
