encounters:
  fuel_dump:
    name: Fuel dump
    text: The air shimmers with fumes.
    icon: barrel
    colour: "#FF8A5C"
    picture: {prop: barrels, backdrop: engines, left: barrels, right: cylinders}
    rules:
      sparked:
        when: [shot_enters, shot_leaves]
        rules_text: |-
          A shot into or out of the section sets it off, if any die shows a {shot_shows}.
          Everyone in the section is attacked with {attack.dice} dice, and the section burns.
        once: true    # overwatch may fire before it has been discarded
        if: {shot_shows: [1, 6]}
        do:
          - attack:
              dice: 3
              target: {all: models, in: this_section}
          - ignite
          - discard
