mod: {name: Reading enemies, made_for: "0.2"}
enemies:
  test_list: {name: Test list, common: stalker, leader: test_boss}
statuses:
  test_slimed:
    name: Slimed
    stacks: 3
    modifiers:
      slow: {value: move, add: -1}
  test_pinned: {name: Pinned, helpless: true}
  test_furious: {name: Furious}
tiles:
  test_hall:
    name: Oily hall
    count: 0
    shape: +..+
    modifiers:
      slippery: {value: move, set: 1}
units:
  test_bomber:
    extends: trooper
    name: Bomber
    actions:
      bomb:
        cooldown: 2
        uses: 2
        target: {chosen: squares, beyond: 1}
        do: {hurt: {all: enemies, within: 1, of: the_target}}
  test_lobber:
    extends: stalker
    name: Lobber
    move: 0
    actions:
      lob:
        cooldown: 2
        target: {nearest: marines}
        do:
          warn:
            at: the_target
            around: 1
            do: {hurt: {all: marines, in: marked_squares}}
  test_driver:
    extends: stalker
    name: Driver
    auras:
      driven: {value: melee, add: 1, within: 2}
  test_slimer:
    extends: stalker
    name: Slimer
    rules:
      slimes: {when: attack_hits, do: {give_status: {status: test_slimed, target: the_target}}}
      pins: {when: attack_hits, hidden: true, do: {give_status: {status: test_pinned, target: the_target}}}
  test_burster:
    extends: stalker
    name: Burster
    defense: 1
    rules:
      bursts: {when: destroyed, do: {hurt: {all: marines, within: 1}}}
  test_decoy:
    extends: stalker
    name: Decoy
    behaviour: {draws_fire: true}
  test_wailer:
    extends: stalker
    name: Wailer
    rules:
      lashes_out: {when: is_hit, do: {hurt: {all: marines, within: 1}}}
    actions:
      wail: {do: {hurt: {all: marines}}}
  test_boss:
    extends: stalker
    name: Boss
    hits: 3
    defense: 1
    rules:
      turns: {when: is_hurt, do: {give_status: {status: test_furious, target: this}}}
