units:
  spore_tower:
    name: Spore tower
    text: It coughs, and somewhere it starts to snow.
    kind: enemy
    cost: 1
    defense: 2
    melee: 0
    hits: 2
    move: 0
    figure: {body: spore_tower}
    sound: spore_tower
    actions:
      spores:
        label: Spore fall
        rules_text: >-
          It marks the squares round a marine within {within}, seen or not. A turn later
          each marine there is attacked with {dice} dice and left choking.
        cooldown: 2
        target: {chosen: marines, within: 9}
        do:
          warn:
            at: the_target
            around: 1
            do:
              - attack: {dice: 4, target: {all: marines, in: marked_squares}}
              - give_status: {status: choking, target: {all: marines, in: marked_squares}}
