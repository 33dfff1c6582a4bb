tactical:
  units:
    seer:
      extends: marine
      name: Seer
      actions:
        foretell:
          hidden: true
          do:
            - count_up: {counter: omens, of: the_game}
            - each: {all: enemies}
              do:
                - say: "{the_model} dooms the {the_target}, with omen {the_game.omens}."
                - after_rounds: 1
                  do: [{kill: the_target}, {say: "The {the_target} meets its doom."}]
  cards:
    slow_burn:
      name: Slow burn
      count: 0
      hidden: true
      rules_text: Next round, you have {gain.honor} more honor.
      do: {after_rounds: 1, do: {gain: {honor: 2}}}

  situations:
    a_doom_is_spoken_now_and_falls_next_round:
      brood: scripted
      map: A............s
      pieces:
        A: {unit: seer}
        s: {unit: stalker}
      dice: [3]
      play: [use A A foretell, end, end, guard A]
      expect: {s: dead, log: ["dooms the Stalker s, with omen 1.", The Stalker s meets its doom., comes to light]}

    a_doom_skips_an_enemy_that_is_dead_already:
      brood: scripted
      map: A...s
      pieces:
        A: {unit: seer}
        s: {unit: stalker}
      dice: [6, 6, 3]
      play: [use A A foretell, shoot A s, end, end, guard A]
      expect: {kills: 1, log: The Stalker s meets its doom.}

    a_card_puts_its_effect_off:
      options: action_cards
      brood: scripted
      map: A.
      pieces:
        A: {unit: marine}
      start:
        hands: {marines: slow_burn}
      dice: [3]
      play: [play slow_burn, end, end, guard A]
      expect: {honor: 2, log: "Slow burn: a hidden rule comes to light"}
