encounters:
  airlock:
    name: Airlock
    text: Nothing but a lever between you and the void.
    icon: door_sliding_open
    picture: {prop: airlock, backdrop: window, right: lever}
    actions:
      vent:
        label: Vent the section
        rules_text: >-
          Attack everyone in the section with {attack.dice} dice. An enemy that loses dies. A marine who loses is blown
          off the hulk.
        do:
          - attack:
              dice: 2
              target: {all: models, in: this_section}
              instead_of_hits:
                - if: {the_target_is: marine}
                  then:
                    - leave: the_target
                  else:
                    - kill: the_target
      leave:
        label: Leave the hulk
        rules_text: He is out, and safe.
        if: {the_model_is: marine}
        do:
          - leave
