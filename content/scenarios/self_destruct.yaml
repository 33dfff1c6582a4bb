scenarios:
  self_destruct:
    name: Self-destruct
    text: Overload the reactor, and be gone before it blows.
    icon: bomb
    picture: {prop: bomb, backdrop: engines, left: barrels}
    rules_text: |-
      Once an objective is done, roll a die after each enemy turn, and add the objectives done. On {if_at_least} or more, the hulk blows {set.to.3} rounds later.
      It also blows if the game ends first. All aboard die, and count as kills for the last squad to sabotage it before the countdown.
    list_place: 3
    briefing: >-
      Each marked console that you wreck makes the reactor less stable. After each enemy turn a die is
      rolled, plus one for each console: on 5 or more you have three rounds to get out. If you have all left
      by then, so much the better.
    rounds: 7
    setup:
      threat:
        each_round: {per_extra_player: 3}
      objectives:
        count: {base: 1, per_player: 1}
        encounter: objective
    goal:
      - objectives: {at_least: 1, label: Wreck a console}
      - get_out: one
    patch:
      tables:
        pair: {size: 41}
        crowd: {size: 51}
    counters:
      countdown: {label: Rounds until it blows, deadline: true}
    rules:
      sabotaged:    # remembers which squad gets the kills
        when: objective_completed
        if:
          compare: {amount: {counter: countdown}, equals: 0}
        do:
          - each: {all: squads}
            do:
              - set: {counter: blame, of: the_squad, to: 0}
          - set: {counter: blame, of: the_squad, to: 1}
      reactor:
        when: enemy_turn_ends
        if:
          compare: {amount: objectives_done, at_least: 1}
        do:
          - if:
              compare: {amount: {counter: countdown}, at_least: 1}
            then:
              - count_down: countdown
              - if:
                  compare: {amount: {counter: countdown}, equals: 0}
                then:
                  - run: blow
            else:
              - roll:
                  plus: objectives_done
                  if_at_least: 5
                  then:
                    - say: The reactor is critical. Three rounds.
                    - set: {counter: countdown, to: 3}
      abandoned:
        when: game_ends
        if:
          compare: {amount: objectives_done, at_least: 1}
        do:
          - run: blow
      blow:
        if:
          compare: {amount: {counter: blown}, equals: 0}
        do:
          - set: {counter: blown, to: 1}
          - say: The hulk blows apart.
          - each:
              all: squads
              if:
                compare: {amount: {counter: blame, of: the_squad}, equals: 1}
            do:
              - kill: {all: models}
