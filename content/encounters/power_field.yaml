encounters:
  power_field:
    name: Power field
    text: A curtain of blue sparks.
    icon: fence_electric
    colour: "#6CC4FF"
    picture: {prop: force_field, backdrop: corridor}
    look: field
    placement: farthest_door
    body:
      defense: 3
      hits: 1
      blocks: shots
      avoided: true
    rules:
      shock:
        when: model_steps_on
        rules_text: While it is on, it attacks whoever steps in with {attack.dice} dice.
        if: {this_is: switched_on}
        do:
          - attack: {dice: 3}
    actions:
      switch:
        label: Switch the field
        rules_text: Turn it off or on.
        do:
          - switch
