units:
  spitter:
    name: Spitter
    text: Listen for the gulp.
    kind: enemy
    cost: 1
    defense: 2
    melee: 1
    hits: 1
    figure: {body: spitter}
    sound: spitter
    behaviour: {keeps_away: 7}
    actions:
      lob:
        label: Acid lob
        rules_text: >-
          It marks the squares round a marine within {within}, seen or not. A turn later everyone there is
          attacked with {dice} dice and corroded.
        costs: {actions: 0}
        target: {chosen: marines, within: 8}
        do:
          warn:
            at: the_target
            around: 1
            do:
              - attack: {dice: 4, target: {all: models, in: marked_squares}}
              - give_status: {status: corroded, target: {all: models, in: marked_squares}}
