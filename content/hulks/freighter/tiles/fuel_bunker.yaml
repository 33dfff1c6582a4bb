tiles:
  fuel_bunker:
    name: Fuel bunker
    kind: room
    count: 0
    furnishing: fuel
    shape: |
      #.....#
      +..#..+
      #.....#
      #c...c#
      ###+###
    tokens: {c: cargo_stack}
    actions:
      open_valves:
        label: Open the valves
        rules_text: Get out. As the next round's enemy turn starts, all in the bunker are attacked with {attack.dice} dice.
        uses: 1
        do:
          - warn:
              label: Burning fuel
              at: {all: squares, in: this_section}
              do: {attack: {dice: 5, target: {all: models, in: marked_squares}}}
