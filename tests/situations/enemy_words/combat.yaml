statuses:
  stung: {name: Stung}
weapons:
  stinger:
    name: Stinger
    dice: 1
    rules:
      stings: {when: attack_hits, do: {give_status: {status: stung, target: the_target}}}
      whiffs: {when: attack_misses, do: {say: Whiff.}}
      tallies: {when: attack_kills, do: {count_up: {counter: tally, by: hits_scored}}}
      finishes: {when: attack_starts, if: {has_status: {status: stung, of: the_target}}, do: {add_dice: {attack: 1}}}
    actions:
      polish: {do: {say: Polished.}}
units:
  hunter: {extends: trooper, name: Hunter, arms: [stinger, rifle]}
  tortoise:
    extends: stalker
    name: Tortoise
    hits: 3
    rules:
      shell: {when: is_attacked, if: {attack_is: shot}, do: {add_dice: {defense: 1}}}
      thick: {when: is_hit, do: {prevent_hits: {beyond: 1}}}
      yelps: {when: is_hurt, do: {say: "{the_model} hurt {this}."}}
      fangs: {when: attack_hits, do: {add_hits: 1}}
encounters:
  charm:
    name: Charm
    count: 0
    actions: {take: {do: take}}
    item:
      rules:
        saves: {when: is_hit, do: [prevent_hits, discard]}
doctrines:
  steady_hands:
    name: Steady hands
    rules:
      aim: {when: attack_starts, if: {weapon_is: rifle}, do: {add_dice: {defense: -1}}}

situations:
  a_weapons_rules_hear_of_its_hits_its_dice_and_its_kills:
    map: A.......s
    pieces: {A: {unit: hunter}, s: {unit: stalker, hits: 2}}
    dice: [3, 1, 2, 3, 1, 1, 2]
    play: [shoot A s with stinger, shoot A s with stinger]
    expect: {s: dead, A: {counters: {tally: 1}}, log: [Stalker s is stung, 3 1 against 1 2]}

  a_weapons_rules_hear_of_its_misses:
    map: A.......s
    pieces: {A: {unit: hunter}, s: {unit: stalker}}
    dice: [1, 1, 2]
    play: [shoot A s with stinger]
    expect: {log: Whiff.}

  a_weapons_rules_do_not_hear_of_another_weapon:
    map: A.......s
    pieces: {A: {unit: hunter}, s: {unit: stalker, hits: 2}}
    dice: [3, 1, 1, 2]
    play: [shoot A s with rifle, use A A polish]
    expect: {s: {hits: 1, statuses: []}, log: Polished.}

  a_victims_rules_change_the_dice_and_stop_hits:
    map: A.......s
    pieces: {A: {unit: trooper}, s: {unit: tortoise}}
    dice: [6, 5, 1, 1, 2]
    play: [shoot A s]
    expect: {s: {hits: 2}, log: [is spared, Trooper A hurt Tortoise s.]}

  hitting_back_is_a_hit:
    map: As
    pieces: {A: {unit: trooper, hits: 9, melee: 1}, s: {unit: tortoise, melee: 1}}
    dice: [1, 3]
    play: [melee A s]
    expect: {A: {hits: 7}}

  an_item_can_stop_a_hit:
    map: As
    pieces: {A: {unit: trooper, hits: 2, melee: 1}, s: {unit: stalker, melee: 1}, t: {encounter: charm, held_by: A}}
    dice: [1, 3]
    play: [melee A s]
    expect: {A: {hits: 2}, t: gone}

  a_doctrine_hears_of_its_own_squads_attacks:
    doctrine: steady_hands
    map: A.......s
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    dice: [6, 5, 1]
    play: [shoot A s]
    expect: {s: dead}
