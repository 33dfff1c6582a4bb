encounters:
  gullet:
    name: Gullet
    text: The deck slopes toward it, and the deck is wet.
    icon: tooth
    colour: "#FF6A8E"
    picture: {prop: maw, backdrop: growth}
    count: 0
    body: {defense: 2, hits: 2}
    rules:
      feeds:
        rules_text: >-
          As each enemy turn starts, it drags everyone within {target.steps} steps {pull.squares} squares closer.
          Then it attacks all who are next to it with {attack.dice} dice, enemies too.
        when: enemy_turn_starts
        if: {exists: {all: models, within: 4}}
        do:
          - pull: {target: {all: models, steps: 4}, squares: 2}
          - attack: {dice: 3, target: {all: models, within: 1}}
