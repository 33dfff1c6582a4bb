units:
  sharpshooter:
    name: Sharpshooter
    text: The red dot is a courtesy.
    kind: enemy
    cost: 1
    defense: 3
    melee: 1
    hits: 1
    figure: {body: sharpshooter}
    sound: sharpshooter
    behaviour: {prefers: [leader, hurt], keeps_away: 10}
    actions:
      aim:
        label: Aimed shot
        rules_text: >-
          It marks a line to a marine that it sees. A turn later it attacks the first marine on the line with
          {dice} dice.
        costs: {actions: 0}
        target: {chosen: marines, in_sight: true}
        do:
          warn:
            at: the_target
            line: true
            do: {attack: {dice: 5, target: {nearest: marines, in: marked_squares}}}
