tactical:
  units:
    handyman:
      extends: marine
      name: Handyman
      actions:
        unlock: {do: {open_door: {nearest: doors}}}
        cover: {do: {stand_guard: {all: marines, except: this}}}
        spoil: {do: {discard_card: {cards: 2, side: other}}}
        boast: {do: {gain: {honor: kills}}}
        refund: {do: {gain: {command: command_spent}}}
        muster: {do: {gain: {command: {sum: [players, round, marines_out, command_points, {hits_of: this}]}}}}
        snipe: {do: {kill: {all: enemies, if: {is_seen: the_target}}}}
        sting: {do: {hurt: {target: {all: enemies, if: {foe_within: {steps: 2, of: the_target}}}, hits: 2}}}
        hone: {do: {modify: {target: this, value: melee, add: 1, name: honed}}}
        dull: {do: {lift: honed}}
        load: {do: {modify: {target: the_squad, value: shot_dice, add: 1, until: round_ends}}}
        plan: {do: {modify: {value: command_value, add: 2}}}
        concede: {do: {end_game: defeat}}
        gamble:
          do:
            - roll:
                if_at_least: 4
                then: {gain: {command: 1}}
                else: {say: No luck.}
  options:
    footsore:
      name: Footsore
      rules:
        stumbles:
          when: action_taken
          if: {action_is: turn}
          do: {give_points: {points: -1}}

  situations:
    open_door_opens_the_nearest:
      map: |
        AxDy
      pieces:
        A: {unit: handyman}
        y: {door: closed}
      play: [use A A unlock]
      expect: {doors: [y], A: {points: 3}}

    an_action_that_could_do_nothing_is_not_offered:
      map: |
        A.
      pieces:
        A: {unit: handyman}
      play: [cannot use A A unlock, cannot use A A spoil]
      expect: {A: {points: 4}}

    stand_guard_takes_the_place_of_overwatch:
      map: |
        AB
      pieces:
        A: {unit: handyman}
        B: {unit: marine, overwatch: true}
      play: [use A A cover]
      expect: {B: {guard: true, overwatch: false}, A: {guard: false}}

    discard_card_takes_from_the_other_hand:
      map: |
        A.
      pieces:
        A: {unit: handyman}
      start: {hands: {brood: [chitin, chitin, chitin]}}
      play: [use A A spoil]
      expect: {brood_hand: [chitin]}

    kills_is_an_amount:
      map: |
        A.
      pieces:
        A: {unit: handyman}
      start: {kills: 5}
      play: [use A A boast]
      expect: {honor: 5}

    command_spent_is_an_amount:
      map: |
        A.
      pieces:
        A: {unit: handyman, points: 0}
      start: {command: 3}
      play: [guard A, use A A refund]
      expect: {command: 3}

    the_general_amounts_read_a_tactical_game:
      map: |
        AB>
      pieces:
        A: {unit: handyman}
        B: {unit: marine}
      start: {command: 1, round: 4}
      play: [step B >, leave B, use A A muster]
      expect: {command: 9}

    is_seen_picks_what_a_marine_sees:
      map: |
        A.st
      pieces:
        A: {unit: handyman}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
      play: [use A A snipe]
      expect: {s: dead, t: {hits: 1}, A: {kills: 1}}

    foe_within_counts_steps_through_doors_and_pieces:
      map: |
        ADst
      pieces:
        A: {unit: handyman}
        s: {unit: elder_tyrant, facing: west}
        t: {unit: stalker, facing: west}
      play: [use A A sting]
      expect: {s: dead, t: {hits: 1}}

    a_modifier_lasts_until_it_is_lifted:
      map: |
        As
      pieces:
        A: {unit: handyman}
        s: {unit: stalker, facing: west}
      dice: [1, 3, 1, 1, 3, 3, 1, 1, 3]
      play: [use A A hone, assault A s, use A A dull, assault A s]
      expect: {s: {hits: 1}}

    a_modifier_for_the_squad_is_every_marines:
      map: |
        A#
        Bs
      pieces:
        A: {unit: handyman}
        B: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 1, 6]
      play: [use A A load, shoot B s]
      expect: {s: dead}

    command_value_changes_the_counter:
      map: |
        A.
      pieces:
        A: {unit: handyman}
      dice: [3]
      play: [use A A plan, end, turn A north]
      expect: {command: 5}

    a_roll_takes_one_branch:
      map: |
        A.
      pieces:
        A: {unit: handyman}
      dice: [3, 4]
      play: [use A A gamble, use A A gamble]
      expect: {command: 1, log: No luck.}

    end_game_ends_a_mission:
      map: |
        A.
      pieces:
        A: {unit: handyman}
      play: [use A A concede]
      expect: {outcome: defeat}

    action_is_names_a_verb:
      options: [footsore]
      map: |
        Ax
      pieces:
        A: {unit: marine}
      play: [step A x, turn A north]
      expect: {A: {points: 1}}
