units:
  matriarch:
    name: Matriarch
    text: Everything that you have killed was her child.
    kind: enemy
    cost: 3
    defense: 3
    melee: 4
    hits: 8
    move: 4
    figure: {body: matriarch}
    sound: matriarch
    rules:
      entrance:
        rules_text: She comes with a skitter.
        when: appears
        do:
          - say: The clicking stops. The matriarch has come to see for herself.
          - spawn: skitter
      second_phase:
        rules_text: >-
          With {at_most} hits left she is enraged.
        when: is_hurt
        once: true
        if: {compare: {amount: {hits_of: this}, at_least: 1, at_most: 4}}
        do: {give_status: {status: enraged, target: this}}
    actions:
      sweep:
        label: Scythe sweep
        rules_text: >-
          When a marine is near, she marks the squares within {around} of her. A turn later she attacks each
          marine there with {dice} dice.
        cooldown: 2
        if: {exists: {all: marines, within: 3, in_sight: true}}
        do:
          warn:
            around: 3
            do: {attack: {dice: 5, target: {all: marines, in: marked_squares}}}
