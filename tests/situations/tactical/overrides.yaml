tactical:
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
