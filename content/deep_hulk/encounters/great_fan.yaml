encounters:
  great_fan:
    name: Great fan
    text: Its blades fill the crossing. They do not care whom they cut.
    icon: fan
    colour: "#FF8A5C"
    picture: {prop: fan, backdrop: engines}
    count: 0
    found_in: crossing    # only on this one tile
    body:
      defense: 2
      hits: 1
      avoided: true
    rules:
      blades:
        when: model_steps_on
        rules_text: While it turns, it attacks whoever steps in with {attack.dice} dice.
        if: {this_is: switched_on}
        do:
          - attack: {dice: 2}
    actions:
      switch:
        label: Throw the switch
        rules_text: Stop it or start it.
        do:
          - switch
