encounters:
  stasis_pod:
    name: Stasis pod
    text: The frost hides whatever is inside.
    icon: snowflake
    colour: "#6CC4FF"
    picture: {prop: stasis_pod, backdrop: room, left: stasis_pod, right: stasis_pod}
    count: 0
    actions:
      thaw:
        label: Thaw it out
        rules_text: >-
          Roll a die. On {result.1}, it is an ambush. On {result.2}, gain {gain.honor} honor. On {result.3}, you find a
          survivor.
        do:
          - discard    # first, or a command point in the ambush could thaw it again
          - roll:
              table:
                - result: [1, 2]
                  do:
                    - say: That was never a man.
                    - ambush
                - result: 3
                  do:
                    - gain: {honor: 1}
                - result: [4, 5, 6]
                  do:
                    - place: survivor
