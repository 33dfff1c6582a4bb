encounters:
  fuel_dump:
    name: Fuel dump
    text: The air shimmers with fumes.
    icon: barrel
    colour: "#FF8A5C"
    rules:
      sparked:
        when: [shot_enters, shot_leaves]
        once: true    # overwatch may fire before it has been discarded
        if: {shot_shows: [1, 6]}
        do:
          - attack:
              dice: 3
              target: {all: models, in: this_section}
          - ignite
          - discard
