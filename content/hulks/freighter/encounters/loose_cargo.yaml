encounters:
  loose_cargo:
    name: Loose cargo
    text: Forty tonnes of it, on one frayed strap.
    icon: package_variant
    colour: "#FF8A5C"
    picture: {prop: slung_crate, backdrop: hold, left: marine}
    count: 0
    rules:
      slides:
        rules_text: >-
          In each enemy turn it marks the squares round someone in this section. A round later,
          all who stand there are attacked with {attack.dice} dice.
        when: enemy_turn_starts
        if: {exists: {all: models, in: this_section}}
        do:
          - warn:
              label: Falling cargo
              at: {nearest: models, in: this_section}
              around: 1
              do: {attack: {dice: 4, target: {all: models, in: marked_squares}}}
    actions:
      lash:
        label: Lash it down
        rules_text: Nothing more falls. Gain {gain.command} command point.
        do:
          - gain: {command: 1}
          - discard
