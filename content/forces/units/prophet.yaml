units:
  prophet:
    name: Prophet
    text: He tells you where you will die, and he is seldom wrong.
    kind: enemy
    cost: 3
    defense: 3
    melee: 3
    hits: 5
    figure: {body: prophet}
    sound: prophet
    behaviour: {keeps_away: 6}
    rules:
      entrance:
        when: appears
        do:
          - say: Every voice in the hulk sings one note. The prophet is here.
      second_phase:
        rules_text: >-
          With {at_most} hits left he is exalted.
        when: is_hurt
        once: true
        if: {compare: {amount: {hits_of: this}, at_least: 1, at_most: 3}}
        do: {give_status: {status: exalted, target: this}}
    actions:
      doom:
        label: Doom
        rules_text: >-
          He marks the squares of the {up_to} nearest marines within {within}, seen or not. A turn later he
          attacks each marine on a mark with {dice} dice.
        costs: {actions: 0}
        do:
          warn:
            at: {nearest: marines, up_to: 3, within: 10}
            do: {attack: {dice: 4, kind: psychic, target: {all: marines, in: marked_squares}}}
