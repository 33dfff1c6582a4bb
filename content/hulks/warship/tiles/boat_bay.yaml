tiles:
  boat_bay:
    name: Boat bay
    kind: room
    count: 0
    furnishing: hangar
    shape: |
      ###+####
      #......#
      #.b..b.+
      +..##..#
      #......#
      ####+###
    tokens: {b: mantlet}
    actions:
      cycle_lock:
        label: Cycle the outer lock
        rules_text: The gale attacks every enemy in the bay with {attack.dice} dice. Your boots hold.
        cooldown: 3
        if: {exists: {all: enemies, in: this_section}}
        do:
          - attack: {dice: 3, target: {all: enemies, in: this_section}}
