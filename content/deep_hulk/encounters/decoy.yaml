encounters:
  decoy:
    name: Decoy
    text: It sings in their own voice.
    icon: bullhorn
    colour: "#7FE0B8"
    count: 0
    actions:
      take:
        label: Take the decoy
        do:
          - take
    item:
      actions:
        set_down:
          label: Set the decoy going
          do:
            - place: singing_decoy
            - discard
  singing_decoy:
    name: Singing decoy
    text: Now get away from it.
    icon: bullhorn
    colour: "#FF8A5C"
    count: 0
    lure: true
    rules:
      bitten:
        when: model_steps_on
        if: {the_model_is: enemy}
        do:
          - attack:
              dice: 4
              target: {all: models, within: 1}
          - discard
