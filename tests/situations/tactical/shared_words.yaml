tactical:
  weapons:
    flare_gun: {name: Flare gun, shots: 2}
    officers_pistol: {name: Officer's pistol, only_for: captain}
  units:
    quartermaster:
      extends: marine
      name: Quartermaster
      hits: 3
      actions:
        bleed: {do: {hurt: {hits: 2}}}
        bandage: {do: {heal: {hits: 1}}}
        issue: {do: {give_weapon: flare_gun}}
        promote: {do: {give_weapon: officers_pistol}}
        call: {do: {spawn: marine}}
        lure: {do: {spawn: {unit: stalker, near: {nearest: enemies}}}}

  situations:
    heal_gives_hits_back_to_one_who_has_lost_some:
      map: A.
      pieces: {A: {unit: quartermaster}}
      play: [cannot use A A bandage, use A A bleed, use A A bandage]
      expect: {A: {hits: 2}, log: Quartermaster A heals 1 hit}

    a_second_weapon_of_a_kind_is_ammunition:
      map: A.
      pieces: {A: {unit: quartermaster}}
      play: [use A A issue, use A A issue]
      expect: {A: {shots: 4}}

    a_weapon_is_given_only_to_the_ranks_that_it_is_for:
      map: A.
      pieces: {A: {unit: quartermaster}}
      play: [cannot use A A promote]

    a_spawned_marine_takes_the_nearest_free_square_and_has_no_points_yet:
      map: .DABx.
      pieces: {A: {unit: quartermaster, facing: west}, B: {unit: marine, facing: west}}
      play: [use A A call]
      expect: {marines: 3, e2: {at: x, facing: west, points: 0}, log: Marine appears}

    nothing_is_spawned_beyond_a_closed_door:
      map: .DA
      pieces: {A: {unit: quartermaster}}
      play: [use A A call]
      expect: {marines: 1}

    a_spawned_enemy_faces_the_nearest_marine:
      map: A..xs
      pieces: {A: {unit: quartermaster}, s: {unit: stalker}}
      play: [use A A lure]
      expect: {e1: {at: x, facing: west}}
