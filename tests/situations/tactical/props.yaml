tactical:
  # What the cases of this folder need beyond the rules, so that no tuned mission can break them.
  objects:
    relic: {name: Relic}
  missions:
    drill:
      name: Drill
      map: |
        >ABx.y+
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      goal: {hold_out: 40}
    trickle: {extends: drill, blips: {each_round: [2, 1]}}
    flood: {extends: drill, blips: {each_round: 5}}
    hunt: {extends: drill, leader: tyrant, goal: kill_leader}
    torching: {extends: drill, goal: {burn: [x, y]}}
    siege: {extends: drill, goal: {hold_out: 2}}
    breakout: {extends: drill, goal: {get_out: 2}}
    sortie: {extends: drill, goal: {get_out: 1}, major_goal: {get_out: 2}}
    salvage: {extends: drill, goal: {bring_out: relic}, exits_for: [marines, enemies]}
    cordon: {extends: drill, goal: [{hold_out: 2}, {keep_in: 1}], exits_for: enemies}
    cull: {extends: drill, goal: {kill: 3}, last_round: 2}
    repairs:
      extends: drill
      goal: {counter_reaches: {counter: valves, number: 2}}
      counters:
        valves: {label: Valves}
      actions:
        mend:
          costs: {points: 2}
          if: {is_at: x}
          do: {count_up: valves}
  enemies:
    pair: {name: Pair, common: stalker, most: 2, blips: {1: 1}}
