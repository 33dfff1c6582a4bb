options:
  shared_turn:
    name: Shared turn
    text: All the players take their turn at once, so nobody waits. Each needs a pad, the keys or the mouse.
    icon: account_multiple
    mechanics:
      shared_turn: true
