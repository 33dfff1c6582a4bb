scenarios:
  survival:
    name: Survival
    text: Open each cache, live through what comes, and get out.
    icon: timer_sand
    picture: {prop: supply_case, backdrop: armoury, left: marine, right: beast}
    list_place: 6
    briefing: >-
      Each marked cache holds supplies, and opening it wakes the ship. Enter its section, then keep a
      marine alive for four rounds. When every cache has been held, fight your way to an exit.
    rounds: 11
    setup:
      threat:
        at_start: {per_extra_player: 6}
      items: {supplies: 6}
      objectives:
        count: {base: 1, per_player: 1}
        encounter: cache
    goal:
      - objectives: {label: Open the caches and hold out}
      - get_out: one
    patch:
      tables:
        pair: {size: 41}

encounters:
  cache:
    name: Cache
    text: The alarm on the lid still works.
    icon: treasure_chest
    colour: "#FFF0B0"
    picture: {prop: chest, backdrop: hold}
    rules_text: |-
      Enter the section to open it. You find supplies, and the alarm adds {add_threat} threat.
      Then hold out aboard for {set.to} rounds to complete the objective.
    count: 0
    counters:
      rounds_to_hold: {label: Rounds to hold out}
    rules:
      opened:
        when: marine_enters
        do:
          - place: supplies
          - add_threat: 5
          - set: {counter: rounds_to_hold, to: 4}
          - take    # the squad keeps the count
    item:
      rules:
        holding:
          when: enemy_turn_ends
          do:
            - count_down: rounds_to_hold
            - if:
                compare: {amount: {counter: rounds_to_hold}, equals: 0}
              then:
                - complete_objective: {must_be_aboard: true}
                - discard
