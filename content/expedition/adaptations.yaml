adaptations:
  long_stride:
    name: Long stride
    text: They have learned how far you can run.
    icon: run_fast
    modifiers:
      loping: {value: move, add: 1, applies_to: enemies}
  sentries:
    name: Sentries
    text: Something is always watching the locks.
    icon: eye
    rules:
      warned:
        rules_text: Each boarding starts with 1 more threat for each player.
        when: game_starts
        do: {add_threat: players}
  tripwires:
    name: Tripwires
    text: They know what you come for.
    icon: alarm_light
    rules:
      tripped:
        rules_text: Each objective that you complete adds {add_threat} threat.
        when: objective_completed
        do: {add_threat: 1}
  blood_scent:
    name: Blood scent
    text: They can tell which of you is slowing.
    icon: water
    rules:
      frenzy:
        rules_text: An enemy rolls 1 more die in melee against a marine who has 1 hit left.
        when: attack_starts
        if:
          attack_is: melee
          the_target_is: marine
          compare: {amount: {hits_of: the_target}, at_most: 1}
        do: {add_dice: {attack: 1}}
  low_profile:
    name: Low profile
    text: They keep to the pipes until they are close.
    icon: eye_off
    rules:
      ducking:
        rules_text: An enemy rolls 1 more defense die against shots while no marine is within 6 squares of it.
        when: is_attacked
        if:
          attack_is: shot
          the_target_is: enemy
          not: {exists: {all: marines, within: 6, of: the_target}}
        do: {add_dice: {defense: 1}}
  caustic_wounds:
    name: Caustic wounds
    text: Whatever they hit you with keeps eating.
    icon: water_alert
    rules:
      eaten:
        rules_text: A marine who takes 2 or more hits from one attack is corroded.
        when: is_hit
        if:
          the_target_is: marine
          compare: {amount: hits_scored, at_least: 2}
        do: {give_status: {status: corroded, target: the_target}}
  death_cry:
    name: Death cry
    text: They have learned what it means when one of you stops.
    icon: bullhorn
    rules:
      emboldened:
        rules_text: Each marine who dies adds {add_threat} threat.
        when: model_killed
        if: {the_target_is: marine}
        do: {add_threat: 2}
  scorched_hide:
    name: Scorched hide
    text: The ones that did not burn have bred.
    icon: fire_off
    rules:
      hardened:
        rules_text: An enemy rolls 1 more defense die against flamers, grenades and missiles.
        when: is_attacked
        if:
          the_target_is: enemy
          weapon_is: [flamer, grenade, missile_launcher]
        do: {add_dice: {defense: 1}}
  howling:
    name: Howling
    text: You cannot hear your own orders.
    icon: volume_high
    rules:
      drowned_out:
        rules_text: When the pool breaks loose, each squad loses {lose.command} command point.
        when: pool_released
        do:
          - each: {all: squads}
            do: {lose: {command: 1}}
  closing_net:
    name: Closing net
    text: The longer you stay, the more of them know.
    icon: timer_sand
    rules:
      tightening:
        rules_text: From round 8, each enemy turn adds 1 more threat.
        when: enemy_turn_ends
        if: {compare: {amount: round, at_least: 8}}
        do: {add_threat: 1}
