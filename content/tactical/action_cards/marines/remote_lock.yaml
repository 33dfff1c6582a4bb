tactical:
  cards:
    remote_lock:
      name: Remote lock
      text: The old codes still work.
      icon: door_closed_lock
      deck: marines
      kind: ploy
      count: 2
      do:
        - close_door: {chosen: doors}
      worth_it_if:
        exists:
          all: doors
          if: {foe_within: {steps: 4, of: the_target}}
