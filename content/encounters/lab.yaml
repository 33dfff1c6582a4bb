encounters:
  lab:
    name: Lab
    text: They were studying the things. They took notes.
    icon: flask
    picture: {prop: flasks, backdrop: ward, left: tank}
    actions:
      study:
        label: Study the notes
        rules_text: >-
          Roll {roll.dice} dice, and gain the lower in command points, even above your limit. A technician or a medic may
          roll again.
        do:
          - roll:
              dice: 2
              keep: lowest
              name: insight    # a named roll can be read by the effects after it
              may_reroll_if: {the_model_is: [technician, medic]}
          - gain:
              command: {rolled: insight}
              over_limit: true
          - discard
