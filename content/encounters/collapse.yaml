encounters:
  collapse:
    name: Collapse
    text: The deck sags under your boots.
    icon: landslide
    colour: "#FF8A5C"
    picture: {prop: hole, backdrop: corridor}
    rules:
      footing:
        when: [model_enters, model_hurt, model_knocked_back]
        rules_text: |-
          Whoever enters the section, or is hurt or knocked back there, rolls his defense dice.
          On any {if_any} he falls. He is attacked with {attack.dice} dice, and starts again where he came aboard.
        never_chains: true    # a fall never causes another
        do:
          - roll:
              dice: {defense_of: the_model}
              if_any: [1]
              hope: else
              then:
                - attack: {dice: 3}
                - send_back
