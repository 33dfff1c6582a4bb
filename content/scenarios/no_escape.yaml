scenarios:
  no_escape:
    name: No escape
    text: Find and wreck the escape pods before the brood boards one.
    icon: rocket_launch
    picture: {prop: escape_pod, backdrop: window, left: beast}
    list_place: 13
    briefing: >-
      If one pod gets away, the brood spreads. The pods are hidden among the tokens. Once you find one,
      every enemy aboard makes for it, so destroy it fast.
    rounds: 6
    setup:
      threat:
        at_start: 4
        each_round: {per_extra_player: 1}
      exits: 0
      objectives:
        count: {base: 1, per_player: 1}
        where: nowhere
      deck:
        plant:
          encounter: escape_pod
          count: {base: 1, per_player: 1}
          instead_of: bogus
          among_first: {base: 12, per_player: 6}
    goal:
      - objectives: {by_destroying: escape_pod, label: Destroy the escape pods}
    ends: goal_met
    rules:
      last_pods:
        when: hulk_closes
        if: hulk_is_closed    # and no wall is left to break
        rules_text: If no way on is left, the pods that you have not found appear in its farthest sections.
        do:
          - surface: escape_pod

encounters:
  escape_pod:
    name: Escape pod
    text: Fuelled, and its hatch is open.
    icon: rocket_launch
    colour: "#FFF0B0"
    picture: {prop: escape_pod, backdrop: window}
    count: 0
    lure: true
    body:
      defense: 3
      hits: 1
    rules:
      wrecked:
        when: destroyed
        rules_text: Destroy it to complete the objective.
        do:
          - complete_objective
      boarded:
        when: model_steps_on
        rules_text: If an enemy reaches it, you lose.
        if: {the_model_is: enemy}
        do:
          - say: The pod launches, with the brood aboard.
          - end_game: defeat
