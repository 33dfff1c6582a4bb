units:
  heartrot:
    name: Heartrot
    text: All of it is one creature, and this is the middle.
    kind: enemy
    cost: 3
    defense: 2
    melee: 3
    hits: 8
    move: 2
    figure: {body: heartrot}
    sound: heartrot
    rules:
      entrance:
        when: appears
        do:
          - say: The deck throbs under your boots. You have found the heartrot.
      second_phase:
        rules_text: With {at_most} hits left it is fruiting.
        when: is_hurt
        once: true
        if: {compare: {amount: {hits_of: this}, at_least: 1, at_most: 4}}
        do: {give_status: {status: fruiting, target: this}}
    actions:
      roots:
        label: Roots
        rules_text: >-
          It marks the square of each marine within {within}. A turn later a marine on a
          mark is attacked with {dice} dice and entangled.
        cooldown: 2
        do:
          warn:
            at: {all: marines, within: 10}
            do:
              - attack: {dice: 4, target: {all: marines, in: marked_squares}}
              - give_status: {status: entangled, target: {all: marines, in: marked_squares}}
