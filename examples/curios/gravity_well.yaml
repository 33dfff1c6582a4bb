# A search for a target, and a token that can be switched off.
encounters:
  gravity_well:
    name: Gravity well
    text: Spent cases roll uphill toward it.
    icon: magnet_on
    colour: "#B79CFF"
    actions:
      lever:
        label: Throw the lever
        do:
          - switch
    rules:
      pulls:
        when: enemy_turn_ends
        if: {this_is: switched_on}
        do:
          - send:
              target: {random: models, within: 5}
              to: this

situations:
  the_well_drags_a_marine_in:
    map: |
      A...x
    pieces:
      A: {unit: trooper}
      x: {encounter: gravity_well, face: up}
    dice: [6]
    play: [end]
    expect:
      A: {at: x}

  a_well_that_is_switched_off_pulls_nobody:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: gravity_well, face: up}
    dice: [6]
    play: [use A x, end]
    expect:
      A: {at: A}
