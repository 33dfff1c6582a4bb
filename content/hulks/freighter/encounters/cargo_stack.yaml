encounters:
  cargo_stack:
    name: Cargo stack
    text: Chest high, and it only looks too heavy to lift.
    icon: cube_outline
    colour: "#D9A45B"
    look: crate
    picture: {prop: crates, backdrop: hold}
    count: 0
    body: {defense: 2, hits: 2, blocks: movement}
    actions:
      haul:
        label: Pick up the stack
        rules_text: A marine can carry one at a time.
        if: [{the_model_is: marine}, {not: {carries: cargo_stack}}]
        do: take
    item:
      held_by: model
      modifiers:
        heavy: {value: move, at_most: 4}
      actions:
        set_down:
          label: Set the stack down
          rules_text: It blocks a square next to him.
          costs: {actions: 0}
          target: {chosen: free_squares, within: 1, of: the_model}
          do:
            - place: {encounter: cargo_stack, at: the_target}
            - discard
