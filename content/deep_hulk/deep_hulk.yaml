options:
  deep_hulk:
    name: Deep hulk
    text: Stranger things in the encounter deck, from time bombs to traders.
    icon: ferry
    patch:    # they are defined with a count of 0, and this deals them in
      encounters:
        time_bomb: {count: 1}
        officers_locker: {count: 1}
        vault_key: {count: 1}
        vault: {count: 1}
        whispers: {count: 1}
        teleporter: {count: 2}
        weapon_rack: {count: 1}
        trader: {count: 1}
        spore_cloud: {count: 1}
        great_fan: {count: 1}
        stasis_pod: {count: 1}
        stimulants: {count: 1}
        sleeping_ripper: {count: 1}
        decoy: {count: 1}
        lost_banner: {count: 1}
        war_drums: {count: 1}
