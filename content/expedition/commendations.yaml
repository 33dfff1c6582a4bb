commendations:
  first_salvage: {name: First salvage, icon: flag, earned_in: game}
  old_hand: {name: Old hand, icon: hand_back_right, earned_in: game, times: 25}
  well_travelled: {name: Well travelled, icon: map, earned_in: game, times: 10, different: scenario}
  know_your_enemy: {name: Know your enemy, icon: book_open_variant, earned_in: game, times: 5, different: enemies}
  ship_spotter: {name: Ship spotter, icon: binoculars, earned_in: game, times: 5, different: hulk}
  all_accounted_for: {name: All accounted for, icon: account_check, earned_in: game, at_most: {losses: 0}}
  in_and_out: {name: In and out, icon: run_fast, earned_in: game, at_most: {rounds: 10}}
  full_sofa: {name: Full sofa, icon: sofa, earned_in: game, at_least: {players: 4}}
  the_hard_way: {name: The hard way, icon: anvil, earned_in: game, difficulty: hard}
  blooded_crew: {name: Blooded crew, icon: water, must_win: false}
  source_silenced: {name: Source silenced, icon: trophy}
  long_way_home: {name: The long way home, icon: map_marker_path, expedition: full}
  shipmates: {name: Shipmates, icon: account_group, at_least: {players: 2}}
  empty_memorial: {name: An empty memorial, icon: shield_star, at_most: {losses: 0}}
  old_guard: {name: The old guard, icon: account_star, expedition: full, at_least: {founders: 3}}
  dearly_bought: {name: Dearly bought, icon: candle, at_least: {losses: 8}}
  fight_another_day: {name: Fight another day, icon: keyboard_return, at_least: {setbacks: 1}}
  reliquarian: {name: Reliquarian, icon: treasure_chest, must_win: false, at_least: {relics: 4}}
  name_they_fear: {name: A name they fear, icon: skull, must_win: false, at_least: {kills: 30}}
  daily_duty: {name: Daily duty, icon: calendar_check, must_win: false, daily: true, times: 5, different: daily}
  below_the_line: {name: Below the line, icon: stairs_down, at_least: {depth: 1}}
  rock_bottom: {name: Rock bottom, icon: anchor, at_least: {depth: 5}}
