speech:
  boarding_lines:
    when: boarding
    lines:
      - Seal's good. Air's bad. In we go.
      - Count us in, and count us out.
      - Somebody left the lights off.
      - Forty years adrift, and the deck is warm.
      - Touch nothing that touches back.
      - Short trip, they said.

  quiet_lines:
    when: quiet
    lines:
      - Was that door open before?
      - There's a meal still on this table.
      - I liked it better when it was beeping.
      - These scratches are on the inside.
      - Who welds a hatch shut from that side?
      - No bodies. Where did they put the bodies?
      - Whoever is breathing like that, stop.
      - Boot prints going in. Only in.
      - Something has been polishing this floor.

  noise_lines:
    when: noise
    lines:
      - That's the hull cooling. Say it's the hull.
      - It stops when we stop.
      - Pipes don't do that.
      - It's on the other side of this wall.
      - Tell me that was one of you.
      - It's trying the doors.
      - That's closer than last time.

  contact_lines:
    when: contact
    lines:
      - There. End of the light.
      - That's not crew.
      - It's seen us.
      - Contact. Mind your lanes.
      - The briefing made them look smaller.
      - Well, now we know.

  ambush_lines:
    when: ambush
    lines:
      - Above you!
      - They were waiting!
      - Too close, too close!
      - It was here the whole time!
      - Back! Give me room!
      - We walked right under it!

  kill_lines:
    when: kill
    lines:
      - Stay down.
      - One less.
      - Watch it. Some get up.
      - That one had friends.
      - Step over it, not in it.
      - So they do stop.

  wound_lines:
    when: wound
    lines:
      - It's through the plate.
      - Still standing. Don't ask how.
      - Most of that isn't mine.
      - I'll look at it later.
      - Suit's leaking. So am I.

  jam_lines:
    when: jam
    lines:
      - Not now. Not now!
      - Jammed! Buy me a second!
      - Come on, I cleaned you!
      - Dead trigger! Cover me!
      - Feed, damn you.

  loss_lines:
    when: loss
    lines:
      - "{name}? {name}, sound off."
      - "{name} is gone. Close the gap."
      - Don't look. Keep walking.
      - I had {name}'s back. I had it.
      - Somebody switch off {name}'s radio.
      - We come back for {name}. After.
      - "{name} was right next to me."

  alone_lines:
    when: alone
    lines:
      - Squad, sound off. Anyone.
      - Just me, then.
      - I'll tell them how it went, {name}.
      - Plenty of ammunition to go round now.

  rescue_lines:
    when: rescue
    lines:
      - Put that light out. They like the light.
      - Are you real? Say something.
      - There were ninety of us.
      - Please say there are more of you.
      - I know which vents they use. All of them.
      - Give me a gun, and don't ask what I ate.
