tactical:
  situations:
    a_round_counts_when_both_keys_are_held:
      mission: the_two_keys
      map: |
        Av.Bw
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      start: {counters: {rounds_held: 5}}
      play: [step A v, step B w, end]
      expect: {outcome: victory}

    one_key_is_not_enough:
      mission: the_two_keys
      map: |
        Av.Bw
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      start: {round: 12, counters: {rounds_held: 5}}
      play: [step A v, end]
      expect: {outcome: defeat}
