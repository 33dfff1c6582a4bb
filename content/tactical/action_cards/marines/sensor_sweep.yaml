tactical:
  cards:
    sensor_sweep:
      name: Sensor sweep
      text: For a moment the picture is sharp.
      icon: radar
      deck: marines
      kind: order
      count: 3
      when: own_turn
      do:
        - inspect: {chosen: blips, up_to: 2}
        - draw_card
