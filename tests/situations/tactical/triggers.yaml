tactical:
  options:
    tally:
      name: Tally
      rules:
        turn_starts: {when: turn_starts, do: {count_up: turn_starts}}
        turn_ends: {when: turn_ends, do: {count_up: turn_ends}}
        enemy_turn_starts: {when: enemy_turn_starts, do: {count_up: enemy_turn_starts}}
        enemy_turn_ends: {when: enemy_turn_ends, do: {count_up: enemy_turn_ends}}
        action_taken: {when: action_taken, do: {count_up: action_taken}}
        model_shoots: {when: model_shoots, do: {count_up: model_shoots}}
        weapon_jams: {when: weapon_jams, do: {count_up: weapon_jams}}
        assault_starts: {when: assault_starts, do: {count_up: assault_starts}}
        model_hit: {when: model_hit, do: {count_up: model_hit}}
        model_killed: {when: model_killed, do: {count_up: model_killed}}
        model_exits: {when: model_exits, do: {count_up: model_exits}}
        blip_converts: {when: blip_converts, do: {count_up: blip_converts}}
        blip_converted: {when: blip_converted, do: {count_up: blip_converted}}
        card_played: {when: card_played, do: {count_up: card_played}}
    misfire:
      name: Misfire
      rules:
        jams: {when: model_shoots, do: jam}
    gagged:
      name: Gagged
      rules:
        silence: {when: card_played, do: cancel}
  units:
    volatile:
      extends: stalker
      name: Volatile
      rules:
        spatters:
          when: model_hit
          if: {the_model_is: volatile}
          do:
            - hurt: {all: marines, within: 1}

  situations:
    turn_starts_follows_the_command_counter:
      options: [tally]
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {turn: command}
      dice: [3]
      expect: {counters: {turn_starts: 1, turn_ends: 0}}

    turn_ends_and_enemy_turn_starts_come_before_the_brood_acts:
      brood: scripted
      options: [tally]
      map: |
        A.
      pieces:
        A: {unit: marine}
      play: [end]
      expect: {counters: {turn_ends: 1, enemy_turn_starts: 1, enemy_turn_ends: 0}}

    enemy_turn_ends_comes_before_the_status_phase:
      brood: scripted
      options: [tally]
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {turn: brood}
      play: [end]
      expect: {counters: {enemy_turn_ends: 1, turn_starts: 0}}

    action_taken_follows_a_models_action_and_not_a_blips:
      brood: scripted
      options: [tally]
      map: |
        A#xs#yb
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        b: {blip: 1}
      play: [turn A north, end, step s x, step b y]
      expect: {counters: {action_taken: 2}}

    model_shoots_comes_before_a_shot_on_overwatch_too:
      brood: scripted
      options: [tally]
      map: |
        A.xs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 3, 3]
      play: [shoot A s, overwatch A, end, step s x]
      expect: {counters: {model_shoots: 2, weapon_jams: 1}}

    a_weapon_that_jams_as_it_is_aimed_does_not_fire:
      options: [misfire]
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      play: [shoot A s]
      expect: {A: {jammed: true}}

    an_assault_starts_then_hits_and_kills:
      options: [tally]
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [6, 1, 1, 1]
      play: [assault A s]
      expect: {counters: {assault_starts: 1, model_hit: 1, model_killed: 1}}

    a_wound_is_a_hit_and_no_kill:
      options: [tally]
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: elder_tyrant, facing: west}
      dice: [6, 1]
      play: [shoot A s]
      expect: {counters: {model_hit: 1, model_killed: 0}}

    model_exits_follows_leaving:
      options: [tally]
      map: |
        BA>
      pieces:
        B: {unit: marine}
        A: {unit: marine}
      play: [step A >, leave A]
      expect: {counters: {model_exits: 1}}

    a_conversion_sets_off_two_triggers_once_each:
      options: [tally]
      map: |
        A.b
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 2}
      play: [turn A east]
      expect: {counters: {blip_converts: 1, blip_converted: 1}}

    card_played_comes_with_each_card:
      options: [tally]
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally]}}
      play: [play rally]
      expect: {counters: {card_played: 1}, command: 2}

    a_card_that_a_rule_cancels_is_not_there_to_counter:
      brood: scripted
      options: [gagged]
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally], brood: [garbled_order]}}
      play: [play rally, cannot play garbled_order]
      expect: {command: 0}

    a_units_rule_is_where_its_model_is:
      map: |
        B.As
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: volatile, facing: west}
      dice: [6, 1]
      play: [shoot A s]
      expect: {s: dead, A: dead, B: {hits: 1}}
