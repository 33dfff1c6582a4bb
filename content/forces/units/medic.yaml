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
        rules_text: >-
          Pick a hurt marine next to him, and roll a die. On {if_at_least} or more, that marine heals {heal.hits} hit.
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
