units:
  overseer:
    name: Overseer
    text: The ship has noticed you.
    kind: enemy
    cost: 3
    defense: 3
    melee: 2
    hits: 6
    move: 4
    figure: {body: overseer}
    sound: overseer
    behaviour: {keeps_away: 8}
    rules:
      entrance:
        when: appears
        do:
          - say: Every lamp turns red. The overseer opens its eye.
      second_phase:
        rules_text: With {at_most} hits left it is overloaded.
        when: is_hurt
        once: true
        if: {compare: {amount: {hits_of: this}, at_least: 1, at_most: 3}}
        do: {give_status: {status: overloaded, target: this}}
    actions:
      beam:
        label: Cutting beam
        rules_text: >-
          It marks a line to the farthest marine that it sees. A turn later it attacks everyone on the line with
          {dice} dice.
        costs: {actions: 0}
        target: {farthest: marines, in_sight: true}
        do:
          warn:
            at: the_target
            line: true
            do: {attack: {dice: 5, target: {all: models, in: marked_squares, except: this}}}
