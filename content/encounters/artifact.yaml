encounters:
  artifact:
    name: Artifact
    text: Older than the ship, and worth more.
    icon: diamond_stone
    colour: "#7FE0B8"
    picture: {prop: relic, backdrop: shrine}
    count: 2
    actions:
      take:
        label: Take the artifact
        do:
          - take
    item:    # what it does once it is taken
      rules:
        brought_home:
          when: game_ends
          rules_text: It is worth {gain.honor} honor at the end, if any of your marines got out.
          if:
            compare: {amount: marines_out, at_least: 1}
          do:
            - gain: {honor: 2}
