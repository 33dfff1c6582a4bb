encounters:
  airlock:
    name: Airlock
    text: Nothing but a lever between you and the void.
    icon: door_sliding_open
    actions:
      vent:
        label: Vent the section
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
        if: {the_model_is: marine}
        do:
          - leave
