units:
  corsair:
    name: Corsair
    text: She has a buyer for your armour already.
    kind: enemy
    cost: 3
    defense: 3
    melee: 4
    hits: 5
    figure: {body: corsair}
    sound: corsair
    arms: pistol
    behaviour: {prefers: leader}
    rules:
      entrance:
        when: appears
        do: {say: 'A voice cuts into your channel. "My wreck, my salvage. Gunners, find the range."'}
      second_phase:
        rules_text: >-
          With {at_most} hits left she is desperate.
        when: is_hurt
        once: true
        if: {compare: {amount: {hits_of: this}, at_least: 1, at_most: 3}}
        do: {give_status: {status: desperate, target: this}}
    actions:
      broadside:
        label: Broadside
        rules_text: >-
          She marks the squares within {around} of a marine, seen or not. A turn later
          her ship attacks everyone there with {dice} dice.
        cooldown: 3
        target: {chosen: marines, within: 12, beyond: 2}
        do:
          warn:
            at: the_target
            around: 2
            do: {attack: {dice: 4, target: {all: models, in: marked_squares}}}
