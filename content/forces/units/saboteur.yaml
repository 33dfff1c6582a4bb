units:
  saboteur:
    name: Saboteur
    text: He is here for the same thing as you, and he brought tools.
    kind: enemy
    cost: 1
    defense: 2
    melee: 2
    hits: 1
    figure: {body: saboteur}
    sound: saboteur
    behaviour: {prefers: objectives}
    modifiers:
      torch: {value: hits_on_doors, add: 1}
    actions:
      tap:
        label: Tap the objective
        rules_text: >-
          Each turn beside an objective, it adds {add_threat} threat and costs you {lose.honor} honor.
        costs: {actions: 0}
        uses: 3
        if: {exists: {all: objectives, within: 1}}
        do:
          - add_threat: 1
          - each: {all: squads}
            do: {lose: {honor: 1}}
