tiles:
  morgue:
    name: Morgue
    kind: room
    count: 0
    furnishing: morgue
    shape: |
      ##+###
      #....#
      #.gg.#
      #....+
      +....#
    tokens: {g: gurney}
    rules:
      drawers_open:
        rules_text: When a marine first comes in, the drawers begin to rattle. An ambush follows a round later.
        when: marine_enters
        once: true
        do:
          - warn:
              label: The drawers open
              around: 1
              do: ambush
