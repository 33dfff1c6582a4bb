# An expedition whose boardings last a round or two, with every kind of step in it.
expeditions:
  quick:
    name: Quick
    wrecks: {scenario: dash, danger: silent, prize: {honor: 5}}
    legs: [[{}, {}], [{}, {}], [{}]]
    alarm: {marks: [1]}
    store: {recruits: {trooper: 4}}
    ranks: [{name: Blooded, experience: 1}]
    experience: {boarding: 1}
scenarios:
  dash:
    name: Dash
    counters: {held: {}}
    rules: {hold: {when: enemy_turn_ends, do: {count_up: held}}}
    goal: [{counter_reaches: {counter: held}}]
    ends: goal_met
