units:
  burrower:
    name: Burrower
    text: The deck plates ring, and then they buckle.
    rules_text: >-
      Once, it digs in and marks a square behind your rearmost marine. A turn later it comes up there and
      attacks. While it digs it is buried.
    kind: enemy
    cost: 1
    defense: 1
    melee: 3
    hits: 1
    figure: {body: burrower}
    sound: burrower
    counters: {tunnels: {start: 1}}
    behaviour:
      keeps_away: 10
      if: {compare: {amount: {counter: tunnels}, at_least: 1}}
    actions:
      tunnel:
        label: Tunnel
        costs: {actions: 0, counters: {counter: tunnels}}
        target: {farthest: marines, within: 16}
        do:
          - warn:
              at: {farthest: free_squares, steps: 2, of: the_target}
              do:
                - end_status: {status: buried, target: this}
                - send: {target: this, to: {nearest: squares, in: marked_squares}}
          - give_status: {status: buried, target: this}
