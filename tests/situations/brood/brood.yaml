# How the automated brood plays. No die is listed where it should not risk one.
tactical:
  situations:
    the_brood_waits_out_of_sight_of_a_long_overwatch_lane:
      map: |
        A........
        ########.
        ########s
        ########t
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: north}
        t: {unit: stalker, facing: north}
      play: [end]
      expect: {enemies: 2, A: {at: A}}

    a_brood_that_only_charges_runs_into_the_lane:
      options: charging_brood
      map: |
        A........
        ########.
        ########s
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: north}
      dice: [6, 1]
      play: [end]
      expect: {s: dead}

    a_stalker_goes_round_to_a_flank_rather_than_into_the_gun:
      map: |
        A..
        .#.
        ..s
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: north}
      dice: [6, 6, 6, 1]
      play: [end]
      expect: {A: dead, log: assaults}

    the_brood_rushes_a_jammed_gun:
      map: |
        A....
        ####s
      pieces:
        A: {unit: marine, overwatch: true, jammed: true}
        s: {unit: stalker, facing: north}
      dice: [6, 6, 6, 1]
      play: [end]
      expect: {A: dead}

    it_does_not_rush_the_same_gun_when_it_is_clear:
      map: |
        A.....
        #####s
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: north}
      play: [end]
      expect: {s: {at: s}}

    one_that_waits_rushes_the_gun_that_jams_on_another:
      map: |
        A....
        #s##t
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: north}
        t: {unit: stalker, facing: north}
      dice: [6, 6, 6, 6, 6, 1]
      play: [end]
      expect: {s: dead, A: dead}
