units:
  zealot:
    name: Zealot
    text: Three cans of fuel, and a song.
    kind: enemy
    cost: 1
    defense: 1
    melee: 2
    hits: 1
    figure: {body: zealot}
    sound: zealot
    rules:
      bursts:
        rules_text: >-
          It bursts when it dies, and attacks everyone in sight within {within} with {dice} dice, its friends
          too.
        when: destroyed
        do: {attack: {dice: 3, target: {all: models, within: 2, in_sight: true, except: this}}}
