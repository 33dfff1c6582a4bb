scenarios:
  treasure_hunt:
    name: Treasure hunt
    text: Search the hulk, and bring out its artifacts.
    icon: diamond_stone
    picture: {prop: relic, backdrop: hold, left: chest, right: crates}
    rules_text: |-
      When the last token has been flipped, the game ends.
      If the hulk closes first, the artifacts that are left appear in its farthest sections. You then have {set.to.2} rounds.
    list_place: 7
    briefing: >-
      The holds are full of things that should not be lost. Flip tokens until you have one more artifact than
      there are players, and get them out. Once there is nothing left to search, whoever is still aboard
      is picked up.
    rounds: 9
    setup:
      threat:
        at_start: 3
      deck:
        replace: {data: artifact}
        cut_to: {base: 12, per_player: 6}
        plant:
          encounter: artifact
          count: {base: 1, per_player: 1}
          last: true
        refilled: false
    goal:
      - bring_out:
          encounter: artifact
          count: {base: 1, per_player: 1}
          label: Bring out artifacts
    counters:
      time_left: {label: Rounds until pick-up}
    rules:
      running_out:
        when: enemy_turn_ends
        if:
          compare: {amount: {counter: time_left}, at_least: 1}
        do:
          - count_down: time_left
          - if:
              compare: {amount: {counter: time_left}, equals: 0}
            then:
              - end_game: {aboard_count_as_out: true}
      searched:
        when: enemy_turn_ends
        if:
          compare: {amount: {counter: time_left}, equals: 0}
          not:
            exists: {all: tokens, face: down}
        do:
          - if:
              compare: {amount: tokens_left, equals: 0}
            then:
              - set: {counter: time_left, to: 1}
            else:
              - if: hulk_is_closed
                then:
                  - surface: artifact
                  - set: {counter: time_left, to: 6}
