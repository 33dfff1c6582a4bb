encounters:
  bogus:
    name: False alarm
    text: A loose cable, swinging in the draught.
    icon: ghost_outline
    colour: "#A9B4C2"
    picture: {prop: cable, backdrop: corridor, left: marine}
    count: 8
    rules:
      found:
        when: flipped
        do:
          - discard
