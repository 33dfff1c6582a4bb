scenarios:
  recovery:
    name: Recovery
    text: Catch every runaway drone, and carry it out.
    icon: robot
    picture: {prop: drone, backdrop: corridor, left: marine}
    list_place: 10
    briefing: >-
      The survey drones hold all that we know of this ship, and they are frightened. Each runs from you
      once it is seen. Corner it, catch it, and carry it to an exit.
    rounds: 16
    setup:
      items: {supplies: 3}
      objectives:
        count: {base: 1, per_player: 1}
        encounter: drone
    goal:
      - objectives: {label: Carry out the drones}
    patch:
      tables:
        crowd: {size: 35}

encounters:
  drone:
    name: Runaway drone
    text: It does not want to be rescued.
    icon: robot
    colour: "#FFF0B0"
    picture: {prop: drone, backdrop: corridor}
    rules_text: |-
      Once seen, it runs {steps.1} squares from the marines, and again in each enemy turn. A door costs it {door_cost.1}.
      A marine can catch it for one action. Carry it off the hulk to complete the objective.
      It runs again if he dies.
    count: 0
    rules:
      startled:
        when: seen
        do:
          - set: {counter: alarm, to: 1}
          - flee: {steps: 6, door_cost: 3}
      running:
        when: enemy_turn_starts
        if:
          compare: {amount: {counter: alarm}, equals: 1}
        do:
          - flee: {steps: 6, door_cost: 3}
    actions:
      catch:
        label: Catch the drone
        if: {the_model_is: marine}
        do:
          - take
    item:
      held_by: model
      rules:
        recovered:
          when: bearer_leaves
          do:
            - complete_objective
            - discard
        loose:
          when: bearer_dies
          do:
            - flee: {steps: 6, door_cost: 3}
