encounters:
  teleporter:
    name: Teleporter
    text: It smells of ozone. Its twin cannot be far.
    icon: swap_horizontal_circle
    colour: "#6CC4FF"
    picture: {prop: teleporter, backdrop: room, left: marine}
    count: 0
    shuffled_with: teleporter
    actions:
      step_through:
        label: Step through
        rules_text: He comes out at the nearest other teleporter.
        do:
          - send:
              target: the_model
              to: {nearest: tokens, id: teleporter, except: this}
