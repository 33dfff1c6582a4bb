units:
  gun_walker:
    name: Gun walker
    text: Please clear the corridor.
    kind: enemy
    cost: 1
    defense: 2
    melee: 1
    hits: 2
    move: 4
    figure: {body: gun_walker}
    sound: gun_walker
    behaviour: {keeps_away: 8}
    actions:
      rake:
        label: Raking fire
        rules_text: >-
          It marks a line to the farthest marine that it sees within {within}. A turn later it attacks each
          marine on the line with {dice} dice.
        costs: {actions: 0}
        target: {farthest: marines, within: 10, in_sight: true}
        do:
          warn:
            at: the_target
            line: true
            do: {attack: {dice: 4, target: {all: marines, in: marked_squares}}}
