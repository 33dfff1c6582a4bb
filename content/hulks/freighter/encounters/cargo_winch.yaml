encounters:
  cargo_winch:
    name: Cargo winch
    text: The hook will take a suit of armour, and the motor can be heard three decks down.
    icon: hook
    colour: "#7FE0B8"
    picture: {prop: winch, backdrop: hold, right: crates}
    count: 0
    actions:
      reel:
        label: Reel in a marine
        rules_text: Pull a marine up to {pull.squares} squares toward the winch. Add {add_threat.blips} threat.
        target: {chosen: marines, beyond: 1, steps: 12}
        do:
          - pull: {target: the_target, squares: 12}
          - add_threat: 1
      swing:
        label: Swing the hook
        rules_text: An enemy in sight within {target.within} squares is knocked back {push.squares} squares, and stunned.
        cooldown: 2
        target: {chosen: enemies, within: 6, in_sight: true}
        do:
          - give_status: {status: stunned, target: the_target}
          - push: {target: the_target, squares: 3}
