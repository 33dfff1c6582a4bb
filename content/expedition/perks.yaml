perks:
  # From the first rank
  shoulder_charge:
    name: Shoulder charge
    text: Armour is also a blunt instrument.
    icon: human_handsdown
    actions:
      barge:
        label: Barge
        rules_text: An enemy next to him is stunned, and pushed back {squares} squares.
        costs: {actions: 0}
        once_a_turn: true
        target: {chosen: enemies, within: 1, in_sight: true}
        do:
          - give_status: {status: stunned, target: the_target}
          - push: {target: the_target, squares: 3}
  stitcher:
    name: Stitcher
    text: It will not be pretty, but it will hold.
    icon: bandage
    actions:
      stitch:
        label: Stitch a wound
        rules_text: He or a marine next to him heals {heal.hits} hit.
        costs: {actions: 0}
        uses: 2
        target: {chosen: marines, within: 1, if: {the_target_is: hurt}}
        do: {heal: {target: the_target, hits: 1}}
  deep_pockets:
    name: Deep pockets
    text: Nobody has ever seen him sign for them.
    icon: bomb
    rules:
      palmed:
        rules_text: He gains a grenade as each boarding starts, and another for each objective that is completed.
        when: [game_starts, objective_completed]
        do: {give_weapon: {weapon: grenade, target: this}}
  point_man:
    name: Point man
    text: He has learned to look at the ceiling first.
    icon: eye_outline
    actions:
      listen:
        label: Look ahead
        rules_text: Flip the nearest token within {within} squares. An ambush that he finds waits until you enter its section.
        costs: {actions: 0}
        once_a_turn: true
        target: {nearest: tokens, face: down, within: 8}
        do: {flip: the_target}
  door_kicker:
    name: Door kicker
    text: He has never been known to knock.
    icon: door_open
    rules_text: He does 2 more hits to doors, barricades and walls.
    modifiers:
      doors: {value: hits_on_doors, add: 2}
      barricades: {value: hits_on_barricades, add: 2}
      walls: {value: hits_on_walls, add: 2}
  gunsmith:
    name: Gunsmith
    text: He can hear a bad round coming.
    icon: wrench
    rules:
      cleared:
        rules_text: As your turn starts and as it ends, his weapon is unjammed, and so are those within 2 squares.
        when: [turn_starts, turn_ends]
        if: {exists: {all: marines, within: 2, if: {the_target_is: jammed}}}
        do: {unjam: {target: {all: marines, within: 2}}}
  covering_fire:
    name: Covering fire
    text: A miss is still a message.
    icon: dots_horizontal
    rules:
      pinned:
        rules_text: An enemy that he shoots at and misses is stunned.
        when: attack_misses
        if: {attack_is: shot, the_target_is: enemy}
        do: {give_status: {status: stunned, target: the_target}}
  spotter:
    name: Spotter
    text: Left of the pipe, and low.
    icon: binoculars
    actions:
      call:
        label: Call a target
        rules_text: An enemy in his sight rolls 1 defense die fewer for this round.
        costs: {actions: 0}
        once_a_turn: true
        target: {chosen: enemies, within: 12, in_sight: true}
        do: {give_status: {status: called_out, target: the_target}}
  bodyguard:
    name: Bodyguard
    text: Stay where I can reach you.
    icon: shield_account
    rules_text: The marines next to him roll 1 more die in melee.
    auras:
      back_to_back: {value: melee, add: 1, applies_to: squads, within: 1}
  scrounger:
    name: Scrounger
    text: While you read the console, he goes through the drawers.
    icon: package_variant
    rules:
      pocketed:
        rules_text: Your squad gains supplies as each boarding starts, and when its first objective is completed.
        when: [game_starts, objective_completed]
        if: {compare: {amount: objectives_done, at_most: 1}}
        do: {give: {item: supplies, to: this}}
  soft_tread:
    name: Soft tread
    text: He shuts the doors behind you.
    icon: shoe_print
    rules:
      unheard:
        rules_text: If he sees no enemy as your turn ends, roll a die. On {if_at_least} or more, the pool loses 1 threat.
        when: turn_ends
        if:
          compare: {amount: threat, at_least: 1}
          not: {exists: {all: enemies, in_sight: true}}
        do: {roll: {if_at_least: 5, then: {ease_threat: 1}}}
  point_blank:
    name: Point blank
    text: He waits until he can count the teeth.
    icon: target
    rules:
      close:
        rules_text: His shots at an enemy within 2 squares roll 1 more die.
        when: attack_starts
        if:
          attack_is: shot
          compare: {amount: {distance_to: the_target}, at_most: 2}
        do: {add_dice: {attack: 1}}
  runner:
    name: Runner
    text: First in, and first out.
    icon: run_fast
    modifiers:
      long_legs: {value: move, add: 2}
  knife_fighter:
    name: Knife fighter
    text: The rifle is for getting close.
    icon: knife_military
    modifiers:
      blade: {value: melee, add: 1}
  spare_tank:
    name: One more in the bag
    text: He carries it in place of his rations.
    icon: gas_cylinder
    only_for: [flamer, gunner, bulwark_flamer]
    actions:
      refill:
        label: Reload
        rules_text: Put {shots} shots in his empty weapon.
        costs: {actions: 0}
        uses: 1
        do: {reload: {shots: 3}}
  second_wind:
    name: Second wind
    text: Good news is the best medicine.
    icon: heart_plus
    rules:
      heartened:
        rules_text: He heals {heal.hits} hit whenever an objective is completed.
        when: objective_completed
        if: {this_is: hurt}
        do: {heal: {target: this, hits: 1}}

  # From the second rank
  quick_draw:
    name: Quick draw
    text: He fires while the others are still pointing.
    icon: pistol
    rank: 2
    only_for: &riflemen [trooper, sergeant, technician, medic, scout, scout_sergeant, bulwark, bulwark_sergeant]
    rules:
      drawn:
        rules_text: As the enemy turn starts, he takes a free shot at the nearest enemy in sight within 4 squares.
        when: enemy_turn_starts
        if:
          not: {this_is: jammed}
          exists: &near_enemy {nearest: enemies, within: 4, in_sight: true}
        do: {shoot: *near_enemy}
  follow_through:
    name: Follow through
    text: He is already looking at the next one.
    icon: arrow_decision
    rank: 2
    only_for: *riflemen
    rules:
      next:
        rules_text: When his shot kills, he takes one free shot at the nearest enemy in sight within 4 squares.
        when: attack_kills
        never_chains: true
        if:
          attack_is: shot
          not: {this_is: jammed}
          exists: *near_enemy
        do: {shoot: *near_enemy}
  too_stubborn:
    name: Too stubborn
    text: He has been told that he is dead before.
    icon: heart_pulse
    rank: 2
    rules:
      not_yet:
        rules_text: Once in each boarding, an attack that would kill him does nothing.
        when: is_hit
        once: true
        if: {compare: {amount: hits_scored, at_least: {hits_of: this}}}
        do: prevent_hits
  riposte:
    name: Riposte
    text: It had to come close to do that.
    icon: sword_cross
    rank: 2
    rules:
      paid_back:
        rules_text: When he is hurt and lives, he attacks the nearest enemy next to him with {attack.dice} dice.
        when: is_hurt
        never_chains: true
        if: {exists: {all: enemies, within: 1}}
        do: {attack: {dice: 3, target: {nearest: enemies, within: 1}}}
  rallying_cry:
    name: Rallying cry
    text: On your feet, all of you.
    icon: bullhorn
    rank: 2
    actions:
      rally:
        label: Rally
        rules_text: With an enemy in his sight, gain {gain.command} command points, even above your limit.
        costs: {actions: 0}
        uses: 1
        if: {exists: {all: enemies, in_sight: true}}
        do: {gain: {command: 3, over_limit: true}}
  cool_head:
    name: Cool head
    text: There is always one more thing to try.
    icon: head_snowflake
    rank: 2
    rules:
      a_plan:
        rules_text: If you have no command point as the enemy turn starts, gain 1.
        when: enemy_turn_starts
        if: {compare: {amount: command_points, at_most: 0}}
        do: {gain: {command: 1}}
  cornered:
    name: Cornered
    text: He is at his best with nothing left.
    icon: emoticon_angry
    rank: 2
    rules_text: With 1 hit left, he rolls 2 more dice when he attacks or is attacked.
    rules:
      lashes_out:
        when: attack_starts
        if: &last_hit {compare: {amount: {hits_of: this}, at_most: 1}}
        do: {add_dice: {attack: 2}}
      hangs_on:
        when: is_attacked
        if: *last_hit
        do: {add_dice: {defense: 2}}
  giant_killer:
    name: Giant killer
    text: The big ones have more to aim at.
    icon: axe_battle
    rank: 2
    rules:
      weak_spot:
        rules_text: When he hits an enemy that has 2 or more hits left, he does 1 more.
        when: attack_hits
        if:
          the_target_is: enemy
          compare: {amount: {hits_of: the_target}, at_least: 2}
        do: add_hits
  whirlwind:
    name: Whirlwind
    text: Give him room.
    icon: weather_tornado
    rank: 2
    actions:
      sweep:
        label: Sweep
        rules_text: He attacks every enemy within 2 squares with {attack.dice} dice, and none can hit back.
        cooldown: 2
        if: {exists: &in_reach {all: enemies, within: 2, in_sight: true}}
        do: {attack: {dice: 4, target: *in_reach}}
  trophy_taker:
    name: Trophy taker
    text: The others fight harder for watching him.
    icon: trophy
    rank: 2
    rules:
      cheered:
        rules_text: When he kills an enemy in melee, gain {gain.command} command point.
        when: attack_kills
        if:
          the_target_is: enemy
          attack_is: melee
        do: {gain: {command: 1}}

statuses:
  called_out:
    name: Called out
    text: Everyone knows where it is.
    icon: crosshairs
    colour: "#FF8A5C"
    rounds: 1
    modifiers:
      exposed: {value: defense, add: -1}
