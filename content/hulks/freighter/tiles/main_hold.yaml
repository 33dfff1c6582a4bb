tiles:
  main_hold:
    name: Main hold
    kind: room
    count: 0
    furnishing: cargo
    shape: |
      ####+####
      #.......#
      #.cc.c..#
      +.......+
      #..c.cc.#
      #.......#
      ####+####
    tokens: {c: cargo_stack}
    actions:
      open_container:
        label: Open a container
        rules_text: Draw a token. It could be anything.
        uses: 2
        if: {the_model_is: marine}
        do:
          - draw_token
