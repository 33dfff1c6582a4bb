units:
  looter:
    name: Looter
    text: Check your pockets.
    kind: enemy
    cost: 1
    defense: 2
    melee: 0
    hits: 2
    figure: {body: looter}
    sound: looter
    behaviour: {prefers: bearer}
    actions:
      rob:
        label: Rob
        rules_text: >-
          It robs a marine next to it of an item and {lose.command} command point. Then it is laden.
        costs: {actions: 0}
        uses: 1
        target: {chosen: marines, within: 1, in_sight: true}
        do:
          - give_status: {status: laden, target: this}
          - steal: the_target
          - lose: {command: 1}
