expeditions:
  full:
    name: The long haul
    text: Five wrecks, and the source of it all.
    icon: map_marker_path
    wrecks:
      scenario: [recon, breakthrough, escape, rescue, recovery, self_destruct, survival, toxin, treasure_hunt]
      hulk: [classic, freighter, warship, hospital, overgrown]
      enemies: [brood, swarm, cult, ship_machines, bloom, raiders]
      danger: quiet
      prize: [{honor: 5}, {random_gear: 1}, {random_relic: true}]
    legs:
      - [{}, {}]
      - [{}, {hazard: darkness}, {sometimes: true}]
      - [{scenario: patricide}]
    alarm: {marks: [1, 5]}
    store:
      recruits: {trooper: 4, flamer: 6, gunner: 6, medic: 6}
    ranks:
      - {name: Blooded, experience: 4}
      - {name: Veteran, experience: 12}
      - {name: Legend, experience: 24}
    relics_from: artifact
    actions:
      withdraw:
        label: Withdraw
        if: {section_is: entry}
        do: {leave: {withdraws: true}}
dangers:
  quiet:
    name: Quiet
    text: Small blips, and few ambushes.
    level: 1
    difficulty: easy
perks:
  steady_aim:
    name: Steady aim
    modifiers: {steady: {value: shot_dice, add: 1}}
gear:
  flak_vest:
    name: Flak vest
    price: 3
    modifiers: {vest: {value: defense, add: 1}}
  grenade_belt: {name: Grenade belt, price: 2, weapon: grenade}
relics:
  old_standard:
    name: Old standard
    modifiers: {standard: {value: command_value, add: 1}}
adaptations:
  thick_hide:
    name: Thick hide
    modifiers: {hide: {value: defense, add: 1, applies_to: enemies}}
events:
  drifting_pod:
    name: A drifting pod
    text: Something inside is knocking.
    choices:
      open:
        label: Open it
        roll: {if_at_least: 3, then: {recruit: trooper}, else: {wounds: 2}}
      pass_by: {label: Leave it}
