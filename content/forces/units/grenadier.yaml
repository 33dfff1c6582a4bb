units:
  grenadier:
    name: Grenadier
    text: He has never had to aim.
    kind: enemy
    cost: 1
    defense: 2
    melee: 2
    hits: 2
    figure: {body: grenadier}
    sound: grenadier
    behaviour: {keeps_away: 6}
    actions:
      shell:
        label: Stun shell
        rules_text: >-
          It marks the squares round a marine within {within}, seen or not. A turn later everyone there is
          attacked with {dice} dice and stunned.
        costs: {actions: 0}
        uses: 3
        target: {chosen: marines, within: 7}
        do:
          warn:
            at: the_target
            around: 1
            do:
              - attack: {dice: 4, target: {all: models, in: marked_squares}}
              - give_status: {status: stunned, target: {all: models, in: marked_squares}}
