tiles:
  nerve_cluster:
    name: Nerve cluster
    kind: room
    count: 0
    furnishing: hatchery
    shape: |
      ###+###
      #.....#
      +..#..#
      #..#..+
      #.....#
    actions:
      sever:
        label: Cut the nerve
        rules_text: Gain {gain.honor} honor. Every enemy aboard is stunned, and {ease_threat.blips} blips leave the pool.
        uses: 1
        if: {the_model_is: marine}
        do:
          - gain: {honor: 1}
          - ease_threat: 2
          - give_status: {status: stunned, target: {all: enemies}}
