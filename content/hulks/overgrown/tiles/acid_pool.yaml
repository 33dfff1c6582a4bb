tiles:
  acid_pool:
    name: Acid pool
    kind: room
    count: 0
    furnishing: pool
    shape: |
      ##+###
      #....#
      #....+
      +....#
      #...##
    rules:
      eats:
        rules_text: Marines who end your turn here are corroded.
        when: turn_ends
        do:
          - give_status: {status: corroded, target: {all: marines, in: this_section}}
      splashes:
        rules_text: So is each enemy that comes in.
        when: model_enters
        if: {the_model_is: enemy}
        do:
          - give_status: corroded
