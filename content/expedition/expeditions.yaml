expeditions:
  full:
    name: The long haul
    text: Five boardings, from the edge of the graveyard to its source.
    icon: map_marker_path
    briefing: >-
      Forty ships have gone quiet in this reach, and they are all drifting toward the same point. You have one
      cutter, the marines aboard her, and whatever you can take from the dead. Work your way in, and kill what
      is calling them. The more noise you make, the readier it will be.
    epilogue: >-
      The call stops in the middle of a note. One by one the dead ships lose their heading, and begin to drift
      apart. Somebody writes down the names, and you turn the cutter for home.
    wrecks:
      name: [Patient Margin, Widow's Tithe, Halcyon Debt, Ninth Lantern, Sorrow of Tarsk, Honest Weight,
             Late Harvest, Iron Vigil, Small Mercy, Pale Dividend, Long Apology, Kestrel's Wage,
             Saint Orla's Hand, Borrowed Morning, Unkept Promise, Cinder Pilgrim, Second Opinion,
             Quiet Tenant, Bright Arrears, Ferryman's Daughter, Stubborn Grace, Winter Ledger,
             Last Courtesy, Amber Threnody]
      # Not `self_destruct` or `no_escape`, in which one bad round can kill everyone who is aboard.
      scenario: [recon, breakthrough, rescue, recovery, survival, treasure_hunt, toxin, escape_from_the_core]
      hulk: [classic, freighter, warship, hospital, overgrown]
      enemies: [brood, swarm, cult, ship_machines, bloom, raiders, hive]
    legs:
      - &first_leg
        - {danger: silent, prize: [{honor: 2}, {recruit: medic}]}
        - {danger: restless, prize: [{random_gear: 1, honor: 3}, {random_relic: true}]}
        - {danger: restless, hazard: darkness, prize: {random_relic: true, honor: 3}, sometimes: true}
      - &second_leg
        - {danger: restless, prize: [{honor: 2}, {heals: 4}]}
        - {danger: prowled, prize: [{random_gear: 1, honor: 4}, {random_relic: true}]}
        - danger: restless
          hazard: [darkness, jamming_signal, separated]
          prize: {random_gear: 1, honor: 3}
          sometimes: true
      - - {danger: prowled, prize: [{random_gear: 1}, {honor: 4}, {alarm: -2}]}
        - {danger: prowled, hazard: [darkness, jamming_signal, last_push], prize: {random_relic: true}}
        - {danger: teeming, prize: {random_relic: true, honor: 4}, sometimes: true}
      - - {danger: teeming, prize: [{random_gear: 1, honor: 4}, {experience: 4, heals: 4}]}
        - {danger: prowled, hazard: [darkness, separated, last_push], prize: [{random_gear: 1}, {honor: 4}]}
        - {danger: teeming, hazard: last_push, prize: {random_relic: true, honor: 6}, sometimes: true}
      - - &source
          name: The source
          text: >-
            Every wreck in the graveyard points at this one. There is no hatch, so you go in through the hull,
            straight into the great chamber. The cutter cannot hold on. Nobody leaves until it is dead.
          scenario: patricide
          enemies: [swarm, cult, ship_machines, bloom, raiders]
          danger: the_source
    alarm: {full: 21, each_leg: 1, setback: 6, marks: [2, 4, 12, 17]}
    store:
      recruits: {trooper: 4, sergeant: 7, flamer: 5, gunner: 5, technician: 4, medic: 4}
      specialists: 2
    ranks:
      - {name: Blooded, experience: 5}
      - {name: Veteran, experience: 14}
      - {name: Legend, experience: 26}
    relics_from: artifact
    mechanics: {start_together: true}
    actions:
      withdraw:
        label: Withdraw
        rules_text: He goes back to the cutter from the corridor that you came in by. It counts toward no goal.
        if: {section_is: entry}
        do: {leave: {withdraws: true}}
  short:
    extends: full
    name: The raid
    text: Three boardings, straight for the source.
    icon: ray_start_arrow
    briefing: >-
      There is a gap in the graveyard, and it will not stay open. You have time to strip two wrecks on the
      way in. After that, you meet what is calling them with whoever is left.
    legs:
      - *first_leg
      - *second_leg
      - [*source]
    alarm: {full: 14, marks: [2, 8]}
    honor: 4
    ranks:
      - {name: Blooded, experience: 4}
      - {name: Veteran, experience: 10}
      - {name: Legend, experience: 18}
