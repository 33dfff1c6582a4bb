units:
  fabricator:
    name: Fabricator
    text: It is behind on its quota.
    kind: enemy
    cost: 2
    defense: 2
    melee: 1
    hits: 4
    move: 2
    figure: {body: fabricator}
    sound: fabricator
    behaviour: {flees: true, patience: 6}
    actions:
      build:
        label: Build a scrubber
        rules_text: It builds a scrubber every turn.
        costs: {actions: 0}
        uses: 6
        do: {spawn: scrubber}
