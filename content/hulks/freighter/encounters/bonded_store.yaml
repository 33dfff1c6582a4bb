encounters:
  bonded_store:
    name: Bonded store
    text: Three sealed cages, each with a louder alarm than the last.
    icon: lock_alert
    picture: {prop: cage, backdrop: hold, left: cage, right: cage}
    count: 0
    counters:
      forced: {start: 0}
    actions:
      force:
        label: Force a cage
        rules_text: >-
          Gain {gain.honor} honor. The first cage adds 1 threat, the second 2 and the third 3.
          Forced so far: {counter.forced}.
        uses: 3
        do:
          - gain: {honor: 1}
          - count_up: forced
          - add_threat: {counter: forced}
