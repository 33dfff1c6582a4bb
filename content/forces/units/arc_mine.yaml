units:
  arc_mine:
    name: Arc mine
    text: It scuttles up, sits down, and starts to whine.
    kind: enemy
    cost: 1
    defense: 4
    melee: 0
    hits: 1
    figure: {body: arc_mine}
    sound: arc_mine
    actions:
      discharge:
        label: Discharge
        rules_text: >-
          Once it is next to a marine, it marks the squares within {around}. A turn later it blows up, and
          attacks and stuns each marine there with {dice} dice.
        costs: {actions: 0}
        if: {exists: {all: marines, within: 1, in_sight: true}}
        do:
          warn:
            around: 2
            do:
              - attack: {dice: 4, target: {all: marines, in: marked_squares}}
              - give_status: {status: stunned, target: {all: marines, in: marked_squares}}
              - kill: this
