tactical:
  missions:
    mercy:
      extends: drill
      actions:
        finish:
          do: {kill: {all: enemies, if: {the_target_is: hurt}}}

  situations:
    a_piece_takes_the_stats_and_the_weapon_that_a_situation_gives_it:
      map: |
        As
      pieces:
        A:
          unit: marine
          melee: 2
          weapon: {name: Pistol, dice: 1, kills_on: 5}
        s: {unit: stalker, facing: west, defense: 7, melee: 1}
      dice: [5, 2, 4, 3]
      play:
        - shoot A s
        - assault A s
      expect:
        s: dead
        log: "5, needing 6, no hit"

    hits_are_both_full_and_left_unless_hits_left_says_less:
      mission: mercy
      map: |
        A.st
      pieces:
        A: {unit: marine}
        s: {unit: ripper, hits: 1}
        t: {unit: stalker, hits: 3, hits_left: 2}
      play: [use A A finish]
      expect: {s: {hits: 1}, t: dead}
