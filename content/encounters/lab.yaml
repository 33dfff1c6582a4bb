encounters:
  lab:
    name: Lab
    text: They were studying the things. They took notes.
    icon: flask
    actions:
      study:
        label: Study the notes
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
