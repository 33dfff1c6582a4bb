tiles:
  command_bridge:
    name: Bridge
    kind: room
    count: 0
    furnishing: bridge
    shape: |
      ###...###
      ##.b.b.##
      #.......#
      +...#...+
      #.......#
      ####+####
    tokens: {b: mantlet}
    actions:
      take_command:
        label: Take the captain's chair
        rules_text: Gain {gain.command} command points, even above your limit.
        uses: 1
        if: {the_model_is: marine}
        do:
          - gain: {command: 2, over_limit: true}
