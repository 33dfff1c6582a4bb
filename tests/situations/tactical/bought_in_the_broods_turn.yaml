tactical:
  units:
    signaller:
      extends: marine
      name: Signaller
      actions:
        call_in:
          costs: {points: 0}
          if:
            compare: {amount: command_spent, at_most: 0}
          do:
            - gain: {command: 1}
  situations:
    overwatch_that_is_bought_fires_at_the_enemys_next_action:
      brood: scripted
      map: |
        A.yxs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 2}
      dice: [6, 1]
      play: [step s x, overwatch A, step s y]
      expect: {s: dead, command: 0}

    a_free_action_needs_no_command_point_and_leaves_the_one_action:
      brood: scripted
      map: |
        A.xs
      pieces:
        A: {unit: signaller}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 0}
      dice: [6, 1]
      play: [step s x, use A A call_in, shoot A s]
      expect: {s: dead, command: 0}
