tactical:
  cards:
    press_on:
      name: Press on
      text: Tired is for later.
      icon: run_fast
      deck: marines
      kind: order
      count: 5
      when: own_turn
      do:
        - give_points:
            target: {chosen: marines}
            points: 2
