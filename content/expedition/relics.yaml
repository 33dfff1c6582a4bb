relics:
  company_colours:
    name: Company colours
    text: There is room on them for one more battle.
    icon: flag_variant
    rules_text: You roll 1 more die for command points, and can hold 1 more.
    modifiers:
      heartened: {value: command_value, add: 1}
      patient: {value: command_limit, add: 1}
  muffled_bell:
    name: Muffled bell
    text: When it swings, everything else goes quiet.
    icon: bell_off
    rules:
      hush:
        rules_text: Whenever an objective is completed, the pool loses {ease_threat} threat.
        when: objective_completed
        do: {ease_threat: 2}
  martyrs_tags:
    name: Martyr's tags
    text: The name on them changes.
    icon: tag_multiple
    rules:
      carried_on:
        rules_text: When a marine dies, every other marine heals {heal.hits} hit.
        when: model_killed
        if: {the_target_is: marine}
        do: {heal: {target: {all: marines}, hits: 1}}
  quartermasters_seal:
    name: Quartermaster's seal
    text: Every locker in the fleet still answers to it.
    icon: seal
    rules:
      issued:
        rules_text: Each squad starts a boarding with 2 more supplies.
        when: game_starts
        do:
          - each: {all: squads}
            do:
              - give: {item: supplies, to: {random: marines, in: the_squad}}
              - give: {item: supplies, to: {random: marines, in: the_squad}}
  skeleton_key:
    name: Skeleton key
    text: It is an actual finger.
    icon: key_variant
    rules_text: Your marines do 1 more hit to doors, barricades and walls.
    modifiers:
      doors: {value: hits_on_doors, add: 1}
      barricades: {value: hits_on_barricades, add: 1}
      walls: {value: hits_on_walls, add: 1}
  armourers_psalter:
    name: Armourer's psalter
    text: A hundred and fifty hymns, all about oil.
    icon: book_cross
    rules:
      oiled:
        rules_text: Every jam is cleared as the enemy turn starts.
        when: enemy_turn_starts
        if: {exists: {all: marines, if: {the_target_is: jammed}}}
        do: {unjam: {target: {all: marines}}}
  pilots_compass:
    name: Pilot's compass
    text: It points at the way out, and trembles.
    icon: compass
    rules_text: Your marines move 1 square farther.
    modifiers:
      sure_footed: {value: move, add: 1}
  kings_tooth:
    name: King's tooth
    text: They know whose it was.
    icon: tooth
    rules:
      cowed:
        rules_text: An enemy that attacks an unhurt marine in melee rolls 1 die fewer.
        when: is_attacked
        if:
          attack_is: melee
          the_target_is: marine
          not: {the_target_is: hurt}
        do: {add_dice: {attack: -1}}
  stopped_watch:
    name: Stopped watch
    text: Wind it, and for a moment you are early.
    icon: timer_pause
    rules:
      early:
        rules_text: When the pool breaks loose, each squad gains {gain.command} command points, even above its limit.
        when: pool_released
        do:
          - each: {all: squads}
            do: {gain: {command: 2, over_limit: true}}
  powder_saint:
    name: Powder saint
    text: A small tin figure, warm to the touch.
    icon: candle
    rules:
      blessed:
        rules_text: Every marine starts a boarding with 1 more grenade.
        when: game_starts
        do: {give_weapon: {weapon: grenade, target: {all: marines}}}
  salvage_charter:
    name: Salvage charter
    text: Signed by a government that may still exist.
    icon: script_text
    rules:
      claimed:
        rules_text: Each objective is worth {gain.honor} more honor.
        when: objective_completed
        do: {gain: {honor: 1}}
  ferrymans_coin:
    name: Ferryman's coin
    text: The fare has been paid, once.
    icon: circle_multiple
    rules:
      paid:
        rules_text: In each boarding, the first attack that would kill a marine does nothing.
        when: is_hit
        once: true
        if:
          the_target_is: marine
          compare: {amount: hits_scored, at_least: {hits_of: the_target}}
        do: prevent_hits
