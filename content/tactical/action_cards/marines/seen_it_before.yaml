tactical:
  cards:
    seen_it_before:
      name: Seen it before
      text: It was in the briefing.
      icon: hand_back_left
      deck: marines
      kind: counter
      count: 4
      do:
        - cancel
