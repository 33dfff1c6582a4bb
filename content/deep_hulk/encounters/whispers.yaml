encounters:
  whispers:
    name: Whispers
    text: Only he can hear them.
    icon: ear_hearing
    colour: "#B79CFF"
    picture: {prop: faces, backdrop: corridor, left: marine}
    count: 0
    rules:
      heard:
        when: flipped
        rules_text: They follow the nearest marine.
        do:
          - take:
              by: {nearest: marines}
    item:
      held_by: model    # it follows one marine, not the squad
      modifiers:
        distracted: {value: melee, add: -1}
      rules:
        silenced:
          when: model_killed
          rules_text: They stop when he makes a kill.
          if:
            the_model_is: bearer
          do:
            - discard
