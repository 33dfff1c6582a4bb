units:
  snatcher:
    name: Snatcher
    text: It likes to eat in private.
    rules_text: >-
      It seizes a marine within {seize.target.within}, a straggler if it can, and drags him {flee.steps} squares
      away.
    kind: enemy
    cost: 2
    defense: 2
    melee: 3
    hits: 2
    figure: {body: snatcher}
    sound: snatcher
    behaviour:
      prefers: isolated
      keeps_away: 2
      if: {not: {exists: {all: marines, status: seized, given_by: this}}}
    actions:
      seize:
        label: Seize
        costs: {actions: 0}
        cooldown: 3
        target: {chosen: marines, within: 2, in_sight: true}
        do:
          - give_status: {status: seized, target: the_target}
          - run: drag
    rules:
      drag:
        do:
          - flee: {steps: 4}
          - pull: {target: {all: marines, status: seized, given_by: this}, squares: 6}
