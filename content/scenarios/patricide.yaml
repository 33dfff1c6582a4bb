scenarios:
  patricide:
    name: Patricide
    text: Draw out their leader, kill it, and get away.
    icon: crown
    picture: {prop: maw, backdrop: growth, left: marine, right: ribs}
    list_place: 5
    briefing: >-
      Without its leader the brood will starve. It is one of the first ten blips, and you will not know
      which until you see it. Keep your heavy weapons loaded, and know your way to an exit.
    rounds: 9
    setup:
      threat:
        at_start: 4
        each_round: {per_extra_player: 2}
      items: {supplies: 1}
      supply:
        leader_among_first: 10
      leader:
        hits: {per_player: 2}
        escort: {per_player: 2}
    goal:
      - kill_leader
      - get_out: one
    rules:
      slain:
        when: model_killed
        rules_text: Gain {gain.honor} honor for killing a leader.
        if: {the_target_is: leader}
        do:
          - gain: {honor: 1, reason: Killed the leader}
