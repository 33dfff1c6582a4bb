tactical:
  situations:
    an_object_blocks_nothing_and_cannot_be_attacked:
      map: |
        Ao.s
      pieces:
        A: {unit: marine}
        o: {object: relic}
        s: {unit: stalker, facing: west}
      dice: [6, 1]
      play: [cannot shoot A o, cannot assault A o, shoot A s]
      expect: {s: dead}

    flame_does_not_harm_an_object:
      map: |
        F.o
      sections: |
        112
      pieces:
        F: {unit: flamer}
        o: {object: relic}
      play: [shoot F o]
      expect: {o: {at: o}}

    a_marine_picks_an_object_up_by_stepping_on_it:
      map: |
        Aox
      pieces:
        A: {unit: marine}
        o: {object: relic}
      play: [step A o, step A x]
      expect: {o: {held_by: A}, A: {points: 2}}

    a_stalker_picks_an_object_up:
      brood: scripted
      map: |
        A#os
      pieces:
        A: {unit: marine}
        o: {object: relic}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [step s o]
      expect: {o: {held_by: s}}

    an_object_is_dropped_for_nothing_on_the_way:
      map: |
        Axy
      pieces:
        A: {unit: marine}
        o: {object: relic, held_by: A}
      play: [step A x, drop A o, step A y]
      expect: {o: {at: x}, A: {points: 2}}

    the_dead_drop_what_they_carry:
      brood: scripted
      map: |
        BAs
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        o: {object: relic, held_by: A}
      start: {turn: brood}
      dice: [6, 1, 1, 1]
      play: [assault s A]
      expect: {o: {at: A}}

    an_object_is_handed_to_the_model_ahead_for_1:
      map: |
        AB
        .C
      pieces:
        A: {unit: marine}
        B: {unit: marine}
        C: {unit: marine}
        o: {object: relic, held_by: A}
      play: [cannot give A C, give A B]
      expect: {o: {held_by: B}, A: {points: 3}}

    a_stalker_hands_an_object_on_but_not_to_a_marine:
      brood: scripted
      map: |
        Ast
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
        o: {object: relic, held_by: t}
      start: {turn: brood}
      play: [give t s, cannot give s A]
      expect: {o: {held_by: s}, t: {points: 5}}

    a_closing_door_pushes_an_object_aside:
      map: |
        yAx
      pieces:
        A: {unit: marine}
        x: {door: open}
        o: {object: relic, held_by: A}
      start: {command: 2}
      play: [step A x, drop A o, step A A, close A x]
      expect: {o: {at: A}, doors: [x]}
