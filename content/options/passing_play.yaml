options:
  passing_play:
    name: Passing play
    text: Play passes to the next player after each marine, so nobody waits long.
    icon: rotate_right
    mechanics:
      play_passes: true
