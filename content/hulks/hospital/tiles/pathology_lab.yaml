tiles:
  pathology_lab:
    name: Pathology lab
    kind: room
    count: 0
    furnishing: lab
    shape: |
      #.....#
      +.##..#
      #.....+
      #e....#
      ##+####
    tokens: {e: ether_tanks}
    actions:
      read_notes:
        label: Read the dissection notes
        rules_text: He learns where to cut, and has +1 melee for good.
        uses: 1
        if: {the_model_is: marine}
        do:
          - modify: {target: the_model, value: melee, add: 1}
