mod: {name: Own words, made_for: "0.2"}
encounters:
  idol:
    name: Idol
    count: 0
    counters:
      eyes: {start: 2}
    rules:
      bites:
        when: model_enters
        hidden: true
        rules_text: It bites whoever comes in, for {hurt.hits} hit.
        do: hurt
    actions:
      pry:
        rules_text: Take one of its {counter.eyes} eyes, for {gain.honor} honor.
        do:
          - count_down: eyes
          - gain: {honor: 3}
          - say: "{the_model} of {the_squad} leaves the {this} {counter.eyes} {{eye}}."
      curse:
        do:
          - each: {all: enemies}
            do: [{kill: the_target}, {say: "The {the_target} withers."}]
      ask:
        do:
          - choose:
              prompt: What does {the_model} want?
              options:
                gold: {label: "Gold for {the_model}", do: {gain: {honor: 1}}}
      bless:
        do:
          - roll: {name: luck}
          - after_rounds: 2
            do: [{gain: {honor: {rolled: luck}}}, {say: "{the_model} is owed {rolled.luck}."}]
      smash:
        do:
          - discard
          - after_rounds: 1
            do: [{say: "The {this} is avenged."}, {hurt: {all: marines, in: this_section}}, discard]
      die:
        do:
          - kill
          - after_rounds: 1
            do: [hurt, {gain: {honor: 1}}, {say: "{the_model} is missed."}]
      pray:
        hidden: true
        do: {gain: {honor: 1}}

situations:
  say_names_the_marine_the_squad_the_token_and_a_counter:
    map: Ax
    pieces: &idol
      A: {unit: trooper, hits: 3}
      x: {encounter: idol, face: up}
    play: [use A x pry]
    expect: {log: "of Player 1 leaves the Idol 1 {eye}."}

  say_names_a_target_that_has_just_died:
    map: Ax.s
    pieces:
      A: {unit: trooper}
      x: {encounter: idol, face: up}
      s: {unit: stalker}
    play: [use A x curse]
    expect: {log: The Stalker s withers.}

  a_hidden_action_comes_to_light:
    map: Ax
    pieces: *idol
    play: [use A x pray]
    expect: {honor: 1, log: "Idol: a hidden rule comes to light"}

  what_is_put_off_waits_for_its_round:
    map: Ax
    pieces: *idol
    dice: [5, 1]
    play: [use A x bless, end, guard A]
    expect: {round: 2, honor: 0}

  what_is_put_off_keeps_its_roles_and_rolls:
    map: Ax
    pieces: *idol
    dice: [5, 1, 1]
    play: [use A x bless, end, end, guard A]
    expect: {round: 3, honor: 5, log: is owed 5.}

  what_is_put_off_keeps_the_place_of_a_token_that_has_gone:
    map: Ax.B
    sections: aabb
    pieces:
      A: {unit: trooper, hits: 3}
      B: {unit: trooper, hits: 3}
      x: {encounter: idol, face: up}
    dice: [1]
    play: [use A x smash, end, guard A]
    expect: {A: {hits: 2}, B: {hits: 3}, log: The Idol is avenged.}

  what_is_put_off_skips_a_model_that_has_died:
    map: Ax.B
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, hits: 3}
      x: {encounter: idol, face: up}
    dice: [1]
    play: [use A x die, end, guard B]
    expect: {A: dead, B: {hits: 3}, honor: 1, log: is missed.}
