# Two action cards. Each is made of the same words as an encounter.
tactical:
  cards:
    booby_trap:
      name: Booby trap
      text: He wired that corner on the way in.
      icon: bomb
      deck: marines
      kind: ploy
      count: 4
      when: enemy_acts    # the enemy that was seen is `the_model`
      if: {exists: the_model}    # overwatch may have killed it already
      do:
        - roll:
            if_at_least: 4
            then:
              - hurt: the_model
    acid_blood:
      name: Acid blood
      text: It is no safer dead.
      icon: water_alert
      deck: brood
      kind: ploy
      count: 4
      when: model_killed
      if:
        the_model_is: marine
        the_target_is: enemy
      do:
        - jam: the_model

  situations:
    a_booby_trap_kills_a_stalker_on_a_4:
      options: action_cards
      brood: scripted
      map: |
        A..xs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start:
        turn: brood
        hands: {marines: booby_trap}
      dice: [4]
      play:
        - step s x
        - play booby_trap
      expect:
        s: dead
    acid_blood_jams_the_killers_rifle:
      options: action_cards
      brood: scripted
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker}
      start:
        hands: {brood: acid_blood}
      dice: [6, 1]
      play:
        - shoot A s
        - play acid_blood
      expect:
        s: dead
        A: {jammed: true}
