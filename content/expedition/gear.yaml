gear:
  # Weapons
  paired_rifle:
    name: Paired rifle
    text: Two barrels, and a second chance with each.
    icon: pistol
    price: 3
    weapon: twin_rifle
  deck_sweeper:
    name: Deck sweeper
    text: For anything nearer than the far wall.
    icon: spray
    price: 3
    weapon: shotgun
  hunting_rifle:
    name: Hunting rifle
    text: Taken from someone who was very good with it.
    icon: crosshairs_gps
    price: 4
    weapon: long_rifle
  salvaged_cannon:
    name: Salvaged cannon
    text: It was bolted to a boat until last week.
    icon: fan
    price: 7
    weapon: rotary_cannon
  hull_burner:
    name: Hull burner
    text: Sold for stripping paint.
    icon: fire
    price: 5
    weapon: flamer
  rocket_tube:
    name: Rocket tube
    text: Check behind you first.
    icon: rocket_launch
    price: 5
    weapon: missile_launcher

  # Worn
  flak_vest:
    name: Flak vest
    text: One careful owner.
    icon: tshirt_crew
    price: 3
    modifiers:
      padded: {value: defense, add: 1}
  bone_saw:
    name: Bone saw
    text: The surgeon will want it back.
    icon: saw_blade
    price: 4
    modifiers:
      teeth: {value: melee, add: 1}
  ranging_sight:
    name: Ranging sight
    text: It is no use at all up close.
    icon: telescope
    price: 3
    rules:
      ranged:
        rules_text: His shots at more than 3 squares roll 1 more die.
        when: attack_starts
        if:
          attack_is: shot
          compare: {amount: {distance_to: the_target}, at_least: 4}
        do: {add_dice: {attack: 1}}
  sprung_boots:
    name: Sprung boots
    text: Made for loaders who are paid by the crate.
    icon: shoe_sneaker
    price: 2
    modifiers:
      bounding: {value: move, add: 2}
  ablative_plate:
    name: Ablative plate
    text: It is meant to come off.
    icon: shield_half_full
    price: 5
    rules:
      shattered:
        rules_text: In each boarding, the first attack that hits him does nothing.
        when: is_hit
        once: true
        do: prevent_hits
  shock_mesh:
    name: Shock mesh
    text: Do not pat him on the back.
    icon: flash
    price: 4
    rules:
      jolt:
        rules_text: When he is hurt and lives, every enemy next to him is attacked with {attack.dice} dice.
        when: is_hurt
        never_chains: true
        if: {exists: {all: enemies, within: 1}}
        do: {attack: {dice: 2, target: {all: enemies, within: 1}}}
  trauma_harness:
    name: Trauma harness
    text: It has needles in places that he would rather not know about.
    icon: needle
    price: 5
    rules:
      dosed:
        rules_text: If he has only 1 hit left as your turn starts, he heals {heal.hits}.
        when: turn_starts
        if: {compare: {amount: {hits_of: the_bearer}, at_most: 1}}
        do: {heal: {target: the_bearer, hits: 1}}
  dead_hand:
    name: Dead hand
    text: He lets go, and it does the rest.
    icon: hand_back_right
    price: 1
    rules:
      last_word:
        rules_text: When he dies, every enemy within {within} squares is attacked with {attack.dice} dice.
        when: bearer_dies
        do: {attack: {dice: 5, target: {all: enemies, within: 3}}}

  # Used. Each is refilled between boardings.
  surgeons_roll:
    name: Surgeon's roll
    text: The instructions are mostly pictures.
    icon: medical_bag
    price: 4
    actions:
      patch:
        label: Patch up
        rules_text: He or a marine next to him heals {heal.hits} hit.
        costs: {actions: 0}
        uses: 2
        target: {chosen: marines, within: 1, if: {the_target_is: hurt}}
        do: {heal: {target: the_target, hits: 1}}
  grenade_belt:
    name: Grenade belt
    text: It rattles, and everyone walks a little behind him.
    icon: bomb
    price: 2
    actions:
      unclip:
        label: Unclip a grenade
        rules_text: Gain a grenade.
        costs: {actions: 0}
        uses: 3
        do: {give_weapon: grenade}
  flash_bombs:
    name: Flash bombs
    text: Shut your eyes and count to two.
    icon: flare
    price: 4
    actions:
      throw:
        label: Throw a flash bomb
        rules_text: An enemy in sight within 6 squares loses its next turn, and so does each enemy next to it.
        costs: {actions: 0}
        uses: 1
        target: {chosen: enemies, within: 6, in_sight: true}
        do: {give_status: {status: out_cold, target: {all: enemies, within: 1, of: the_target}}}
  snare_gun:
    name: Snare gun
    text: Cargo netting, at speed.
    icon: spider_web
    price: 3
    actions:
      snare:
        label: Fire a snare
        rules_text: An enemy in sight within 8 squares is entangled and stunned.
        costs: {actions: 0}
        cooldown: 2
        target: {chosen: enemies, within: 8, in_sight: true}
        do:
          - give_status: {status: entangled, target: the_target}
          - give_status: {status: stunned, target: the_target}
  folding_turret:
    name: Folding turret
    text: It stays where you put it, and so does whatever it sees.
    icon: cctv
    price: 6
    actions:
      unfold:
        label: Set up the turret
        rules_text: With an enemy in his sight, a sentry gun joins your squad beside him. It cannot move.
        uses: 1
        costs: {actions: 0}
        if: {exists: {all: enemies, in_sight: true}}
        do: {spawn: {unit: sentry_gun, side: the_squad, near: the_model}}
  tame_skull:
    name: Tame skull
    text: It always finds its way home.
    icon: quadcopter
    price: 2
    actions:
      launch:
        label: Launch the skull
        rules_text: A servo skull joins your squad.
        costs: {actions: 0}
        uses: 1
        do: {spawn: {unit: servo_skull, near: the_model}}
  noise_maker:
    name: Noise maker
    text: It sounds like a much tastier squad, two decks away.
    icon: speaker_wireless
    price: 4
    actions:
      lure:
        label: Draw them off
        rules_text: With 3 or more threat in the pool, it loses {ease_threat}.
        costs: {actions: 0}
        uses: 1
        if: {compare: {amount: threat, at_least: 3}}
        do: {ease_threat: 3}
  field_radio:
    name: Field radio
    text: Someone on the cutter has a map.
    icon: radio_handheld
    price: 4
    actions:
      call:
        label: Call the cutter
        rules_text: Gain {gain.command} command point.
        costs: {actions: 0}
        cooldown: 3
        do: {gain: {command: 1}}
