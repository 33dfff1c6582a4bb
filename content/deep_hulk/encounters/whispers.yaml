encounters:
  whispers:
    name: Whispers
    text: Only he can hear them.
    icon: ear_hearing
    colour: "#B79CFF"
    count: 0
    rules:
      heard:
        when: flipped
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
          if:
            the_model_is: bearer
          do:
            - discard
