statuses:
  overloaded:
    name: Overloaded
    text: All safety limits are suspended.
    icon: radioactive
    colour: "#FF9A2E"
    rules:
      begins:
        when: given
        do:
          - say: The overseer's casing splits. Its beam will fork.
    actions:
      forked_beam:
        label: Forked beam
        rules_text: >-
          It marks a line to every marine that it sees. A turn later it attacks everyone on them with {dice}
          dice.
        costs: {actions: 0}
        do:
          warn:
            at: {all: marines, in_sight: true}
            line: true
            do: {attack: {dice: 5, target: {all: models, in: marked_squares, except: this}}}
