tactical:
  situations:
    a_3_blip_may_become_the_tyrant_once:
      brood: scripted
      mission: hunt
      map: |
        A#b.#c.
      pieces:
        A: {unit: marine}
        b: {blip: 3}
        c: {blip: 3}
      start: {turn: brood}
      play: [convert b, choose tyrant, choose west, convert c, cannot choose tyrant, choose west, choose west]
      expect: {enemy_units: [stalker, stalker, tyrant]}

    a_2_blip_cannot_become_the_tyrant:
      brood: scripted
      mission: hunt
      map: |
        A#b.
      pieces:
        A: {unit: marine}
        b: {blip: 2}
      start: {turn: brood}
      play: [convert b, cannot choose tyrant, choose west, choose west]
      expect: {enemy_units: [stalker, stalker]}

    a_mission_without_one_has_no_tyrant:
      brood: scripted
      mission: drill
      map: |
        A#b
      pieces:
        A: {unit: marine}
        b: {blip: 3}
      start: {turn: brood}
      play: [convert b, cannot choose tyrant, choose west]
      expect: {enemy_units: [stalker]}

    one_killing_die_does_not_kill_the_tyrant:
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: tyrant, facing: west}
      dice: [6, 1, 6, 1]
      play: [shoot A s, shoot A s]
      expect: {s: {hits: 1}}

    two_killing_dice_kill_the_tyrant:
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: tyrant, facing: west}
      dice: [5, 5, 5, 5]
      play: [shoot A s, shoot A s]
      expect: {s: dead}

    flame_cannot_kill_the_tyrant:
      map: |
        F.s
      sections: |
        112
      pieces:
        F: {unit: flamer}
        s: {unit: tyrant, facing: west}
      dice: [6]
      play: [shoot F s]
      expect: {s: {hits: 1}}

    against_a_shield_the_tyrant_scores_its_two_dice:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: hammer_sergeant}
        s: {unit: tyrant, facing: west}
      start: {turn: brood}
      dice: [4, 3, 4]
      play: [assault s A]
      expect: {A: dead, log: 7 to 6}

    to_its_side_the_tyrant_scores_one_die_and_an_assault_kills_it:
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: tyrant, facing: north}
      dice: [6, 5, 5, 5]
      play: [assault A s]
      expect: {s: dead}

    a_storm_does_not_touch_the_tyrant:
      map: |
        P.xst
      pieces:
        P: {unit: psion}
        s: {unit: tyrant, facing: west}
        t: {unit: stalker, facing: west}
      dice: [6]
      play:
        - use P P storm
        - cannot choose s
        - choose 0,0
      expect: {s: {hits: 1}, t: dead}
