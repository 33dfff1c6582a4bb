tactical:
  cards:
    sentry_kit:
      name: Sentry kit
      text: It was in his pack all along.
      icon: cctv
      deck: marines
      kind: order
      count: 2
      when: own_turn
      do:
        - give_object:
            object: turret_kit
            target: {chosen: marines}
