encounters:
  decoy:
    name: Decoy
    text: It sings in their own voice.
    icon: bullhorn
    colour: "#7FE0B8"
    picture: {prop: speaker, backdrop: room, right: crates}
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
          rules_text: Leave a singing decoy here.
          do:
            - place: singing_decoy
            - discard
  singing_decoy:
    name: Singing decoy
    text: Now get away from it.
    icon: bullhorn
    colour: "#FF8A5C"
    picture: {prop: singing_speaker, backdrop: corridor, right: beast}
    count: 0
    lure: true
    rules:
      bitten:
        when: model_steps_on
        rules_text: It blows up when an enemy steps on it. Everyone within {within} square is attacked with {attack.dice} dice.
        if: {the_model_is: enemy}
        do:
          - attack:
              dice: 4
              target: {all: models, within: 1}
          - discard
