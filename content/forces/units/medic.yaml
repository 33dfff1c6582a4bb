units:
  medic:
    name: Medic
    text: Patches up a friend beside him, half the time.
    defense: 2
    melee: 2
    hits: 3
    arms: pistol
    actions:
      heal:
        label: Treat a friend
        do:
          - each:
              chosen: marines
              within: 1
              except: this
              if: {the_target_is: hurt}
            do:
              - roll:
                  if_at_least: 4
                  hope: then
                  then:
                    - heal: {target: the_target, hits: 1}
    figure: {weapon: pistol, gear: medical}
