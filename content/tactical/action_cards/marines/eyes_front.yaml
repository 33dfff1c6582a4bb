tactical:
  cards:
    eyes_front:
      name: Eyes front
      text: The gun is up before the order is finished.
      icon: eye
      deck: marines
      kind: order
      count: 4
      do:
        - go_on_overwatch: {chosen: marines}
      worth_it_if:
        exists:
          all: marines
          if: {foe_within: {steps: 6, of: the_target}}
