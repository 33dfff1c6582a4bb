tactical:
  situations:
    the_adept_hunter_has_a_mind_of_rank_2_and_a_rifle_that_outranges_it:
      options: [mixed_brood]
      brood: scripted
      map: |
        A.......h
        ####B####
      pieces:
        A: {unit: marine, facing: west}
        B: {unit: marine, facing: south}
        h: {unit: adept_hunter, facing: west, points: 6}
      start: {turn: brood}
      dice: [1, 6, 6]
      play: [cannot shoot h A with mind_2, shoot h B with mind_2, shoot h A with thrall_rifle]
      expect: {A: dead, B: dead}
