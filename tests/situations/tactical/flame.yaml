tactical:
  situations:
    flame_costs_2_and_kills_on_a_2:
      map: |
        F.st
      sections: |
        1122
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
      dice: [1, 2]
      play: [shoot F s]
      expect: {s: {hits: 1}, t: dead, F: {points: 2, shots: 5}, flames: [s, t]}

    flame_is_aimed_at_any_square_in_sight_and_finds_the_unseen:
      map: |
        F.x
        ##s
        ##b
      sections: |
        112
        ##2
        ##2
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
        b: {blip: 3}
      dice: [2, 2]
      play: [cannot shoot F s, shoot F x]
      expect: {s: dead, b: gone, kills: 4}

    flame_burns_marines_too:
      map: |
        F.xA
      sections: |
        1122
      pieces:
        F: {unit: flamer}
        A: {unit: marine}
      dice: [2]
      play: [shoot F x]
      expect: {A: dead}

    flame_has_range_12_not_counting_his_own_square:
      map: |
        F...........xy
      sections: |
        11111111111123
      pieces:
        F: {unit: flamer}
      play: [cannot shoot F y, shoot F x]
      expect: {flames: [x]}

    an_empty_flamer_cannot_fire_or_reload:
      map: |
        F.x
      sections: |
        112
      pieces:
        F: {unit: flamer, shots: 0}
      play: [cannot shoot F x, cannot reload F]
      expect: {flames: []}

    a_flamer_has_no_overwatch_and_no_free_shot:
      map: |
        Fy.x
      sections: |
        1112
      pieces:
        F: {unit: flamer}
      play: [cannot overwatch F, step F y, shoot F x]
      expect: {F: {points: 1}}

    flame_stops_at_a_closed_door_and_does_not_harm_it:
      map: |
        F.xDs
      sections: |
        11222
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
      play: [shoot F x]
      expect: {s: {hits: 1}, doors: [D], flames: [x, D]}

    a_door_in_flames_cannot_be_opened:
      brood: scripted
      map: |
        F.xDs
      sections: |
        11223
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
      play: [shoot F x, end, cannot open s D]
      expect: {doors: [D]}

    flame_blocks_sight_but_its_edge_is_seen:
      map: |
        Fwxyz
      sections: |
        11223
      pieces:
        F: {unit: flamer}
      play: [shoot F x]
      expect: {F: {sees: [w, x]}}

    a_survivor_at_the_edge_can_be_shot:
      map: |
        F.st
        A...
      sections: |
        1122
        1122
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
        A: {unit: marine}
      dice: [1, 1, 6, 1]
      play: [shoot F s, cannot shoot A t, shoot A s]
      expect: {s: dead}

    nobody_enters_flames:
      brood: scripted
      map: |
        Fxys
      sections: |
        1223
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
      play: [shoot F x, cannot step F x, end, cannot step s y]
      expect: {flames: [x, y]}

    a_survivor_rolls_for_each_square_that_it_steps_on_there:
      brood: scripted
      map: |
        F.xys
      sections: |
        11222
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
      dice: [1, 1, 2]
      play: [shoot F x, end, step s y, step s x]
      expect: {s: dead}

    a_survivor_steps_out_of_flames_without_a_roll:
      brood: scripted
      map: |
        Fxs
      sections: |
        112
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
      dice: [1]
      play: [shoot F s, end, step s x]
      expect: {s: {at: x}}

    a_blip_that_survives_rolls_as_it_steps:
      brood: scripted
      map: |
        F.x
        ##.
        ##b
        ##y
      sections: |
        112
        ##2
        ##2
        ##2
      pieces:
        F: {unit: flamer}
        b: {blip: 1}
      dice: [1, 2]
      play: [shoot F x, end, step b y]
      expect: {b: gone}

    a_survivor_cannot_step_into_another_burning_section:
      brood: scripted
      map: |
        F.x
        ..s
      sections: |
        112
        113
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
      dice: [1]
      play: [shoot F x, shoot F s, end, cannot step s x]
      expect: {s: {at: s}}
