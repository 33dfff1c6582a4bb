encounters:
  chapel:
    name: Chapel
    text: The candles are still warm.
    icon: candelabra_fire
    picture: {prop: candles, backdrop: shrine}
    actions:
      pray:
        label: Pray
        reach: section
        once_a_turn: true
        do:
          - gain: {command: 1}
