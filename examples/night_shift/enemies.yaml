# The ship's repair machines, still at work. Play them with --enemies night_shift.
enemies:
  night_shift:
    name: Night shift
    text: Repair machines that take you for damage, led by their foreman.
    icon: robot_industrial
    common: riveter
    specials:
      boiler: {weight: 4, per_player: 3}
    leader: foreman
    patch:    # their workshops are in the tile deck only when they are aboard
      tiles:
        machine_shop: {count: 2}
        conveyor: {count: 2}

units:
  riveter:
    extends: stalker    # starts as a copy of it
    name: Riveter
    text: It means to fasten you to the deck.
    figure: {image: art/riveter.png}

  boiler:
    name: Boiler
    text: Shoot it from a long way off.
    kind: enemy
    cost: 2
    defense: 2
    melee: 3
    move: 4
    figure: {image: art/boiler.png}
    rules:
      bursts:
        when: destroyed
        do:
          - attack:
              dice: 3
              target: {all: models, within: 1, except: this}

  foreman:
    name: Foreman
    text: It mends the others, and itself.
    kind: enemy
    cost: 3
    defense: 3
    melee: 4
    hits: 3
    figure: {image: art/foreman.png, scale: 1.2}
    rules:
      mends:
        when: enemy_turn_starts
        do:
          - heal:
              target: {all: enemies, within: 3}
              hits: 1

situations:
  a_boiler_takes_its_neighbour_with_it:
    map: |
      A...br
    pieces:
      A: {unit: trooper, weapon: {dice: 2}}
      b: {unit: boiler, defense: 1}
      r: {unit: riveter, defense: 1}
    dice: [6, 5, 1, 6, 2, 2, 1]    # the shot and its defense, then the burst and its defense
    play: [shoot A b]
    expect: {b: dead, r: dead}

  the_foreman_mends_itself:
    map: |
      A#f
    pieces:
      A: {unit: trooper}
      f: {unit: foreman, hits_left: 1}
    dice: [6]
    play: [end]
    expect:
      f: {hits: 2}
