statuses:
  laden:
    name: Laden
    text: He has what he came for.
    icon: sack
    colour: "#F0C860"
    rounds: 2
    behaviour: {flees: true}
    modifiers:
      heavy_sack: {value: move, at_most: 3}
    rules:
      gets_away:
        rules_text: When this wears off, it gets away with what it took, and adds {add_threat} threat.
        when: wears_off
        do:
          - say: "{this} gets away, and tells the others where you are."
          - add_threat: 2
          - leave: this
