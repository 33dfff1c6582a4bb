tactical:
  missions:
    first_contact:
      name: First contact
      text: Learn the tactical rules by playing them.
      icon: school
      picture: {prop: beast, backdrop: corridor, left: marine}
      tutorial: true
      briefing: >-
        Three marines, one blip, and a lock at the far end. Get two of them out.
        You will be told what you need before you need it.
      map: |
        #######################
        ################.....p#
        ######...#######.######
        EBA.D............######
        ######...#######.######
        ################D######
        ###############...#####
        ###############......>#
        ###############...#####
      pieces:
        A: {unit: sergeant, name: Vale}
        B: {unit: marine, name: Orrin}
        E: {unit: marine, name: Tarn}
        p: {blip: 2}
      mechanics: {brood_charges: true}
      specials_budget: 2
      goal:
        - get_out: 2
      rounds: 6
      rules:    # each lesson comes before what it teaches, and the last is a reminder
        command:
          when: game_starts
          do:
            - say: >-
                Each round you draw 1 to 6 command points, which any marine can spend. Your sergeant lets you
                draw again: keep a high number, and try again on a low one.
        walk:
          when: turn_starts
          once: true
          do:
            - say: >-
                A marine has 4 action points, and a step, a turn or a door costs 1. Pick a lit square beyond the
                door: Vale opens it on his way. Follow then brings the others up, and you end your turn.
        blip:
          when: turn_ends
          once: true
          do:
            - say: A blip hides up to three stalkers. They show themselves when a marine sees it, or when the brood chooses.
        overwatch:
          when: turn_starts
          once: true
          if:
            compare: {amount: round, at_least: 2}
          do:
            - say:
                hint: overwatch
                text: >-
                  Stalkers are coming, and one hit kills a marine. Put your front marine on Overwatch,
                  looking down the corridor: it costs 2 points, and he fires each time that one acts in his sight.
        react:
          when: action_taken
          once: true
          if:
            action_is: overwatch
            compare: {amount: round, at_least: 2}
          do:
            - say:
                hint: end
                text: >-
                  Keep your command points, and end your turn. A double jams an overwatch shot: when you are asked,
                  a point clears the jam or buys a shot. Each offer shows its odds.
        shoot:
          when: turn_starts
          once: true
          if:
            compare: {amount: round, at_least: 3}
            exists: {all: enemies}
          do:
            - say: >-
                Pick a stalker to shoot it: the odds show first. Another shot at the same one is likelier to kill.
                Never let it come next to you.
        way_out:
          when: turn_starts
          if:
            compare: {amount: round, at_least: 3}
            not:
              exists: {all: enemies}
          do:
            - say: >-
                Make for the exit: pick a far square, or press Advance. A marine sees only ahead, and Face chooses
                which way he looks. Pick the exit sign to leave, and end your turn once two are out.
