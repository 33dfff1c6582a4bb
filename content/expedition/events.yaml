events:
  drifting_pod:
    name: A drifting pod
    text: A lifeboat tumbles across your bow, its window frosted from the inside. Something in there is knocking, quite politely.
    icon: pill
    picture: {prop: escape_pod, backdrop: window}
    choices:
      open:
        label: Bring it aboard and open it
        text: The seal cracks, and everyone takes a step back.
        roll: {if_at_least: 3, then: {recruit: trooper}, else: {wounds: 3}}
      report: {label: Mark it for the fleet, text: The knocking follows you for an hour., honor: 1}
  the_tinker:
    name: The tinker
    text: An old woman in a patched tug has been living off these wrecks for years. She does not ask where you are going. She asks what you can pay.
    icon: toolbox
    picture: {prop: trader, backdrop: hold, left: tools}
    choices:
      buy: {label: Buy whatever is under the tarpaulin, text: She counts it twice., honor: -4, random_gear: 2}
      swap: {label: Trade for her charts, text: She knows which ways are not watched., loses_gear: 1, alarm: -2}
      decline: {label: Wish her luck, text: She says that you should keep it.}
  reactor_leak:
    name: A hot pipe
    text: A coolant line has split behind the bunks. You can vent it, and light up every sensor in the graveyard, or someone can crawl in with a wrench.
    icon: pipe_leak
    picture: {prop: generator, backdrop: engines, left: cable}
    choices:
      vent: {label: Vent it, text: The plume is very beautiful and forty miles long., alarm: 2}
      crawl: {label: Send someone in, text: The wrench comes back too hot to hold., wounds: 2}
      parts: {label: Patch it with something expensive, text: It holds., loses_gear: 1}
  the_wake:
    name: The wake
    text: Someone has found a bottle in a dead captain's desk. The marines want one night to say the names aloud, with the music on.
    icon: glass_mug_variant
    picture: {prop: candles, backdrop: room, left: marine, right: flasks}
    choices:
      allow: {label: Let them sing, text: The old hands tell the young ones how it is done., experience: 2, alarm: 1}
      sleep: {label: Order them to bed, text: They sleep badly but they sleep., heals: 2}
  hospital_boat:
    name: The hospital boat
    text: Her crew are long gone, but the surgical arms still twitch when you pass. A sign asks you to lie down and have your payment ready.
    icon: hospital_box
    picture: {prop: surgeon, backdrop: ward, left: gurney}
    choices:
      pay: {label: Pay the machine, text: It is gentle and it hums., honor: -2, heals: 8}
      hotwire:
        label: Hot-wire it
        text: The arms unfold all at once.
        roll: {if_at_least: 3, then: {heals: 8}, else: {wounds: 2}}
      strip: {label: Strip it for parts, text: It apologises until you find the plug., honor: 2}
  listening_post:
    name: The listening post
    text: A spike of wet black metal juts from a dead freighter, turning to follow you. Whatever it hears, the source hears too.
    icon: satellite_uplink
    picture: {prop: dish, backdrop: window}
    choices:
      board: {label: Cut it down by hand, text: It bleeds., alarm: -2, wounds: 2}
      shell: {label: Spend a torpedo on it, text: The quartermaster writes it down., alarm: -2, honor: -3}
      pass_by: {label: Creep past, text: It is still pointing at you when you lose sight of it.}
  the_deserter:
    name: The deserter
    text: He was a sergeant on the last expedition, until he took a boat and left them to it. There is a price on him. He says that he knows the way in.
    icon: account_question
    picture: {prop: survivor, backdrop: window}
    choices:
      enlist: {label: Pay his debt and give him a rifle, text: Nobody sits next to him yet., honor: -4, recruit: sergeant}
      arrest: {label: Lock him up for the reward, text: He seems relieved., honor: 3}
  sealed_reliquary:
    name: The sealed reliquary
    text: A chapel ship has broken open, and her treasure hangs in the nave on four chains. Each chain runs to a bell.
    icon: church
    picture: {prop: relic, backdrop: shrine, left: candles, right: candles}
    choices:
      take: {label: Cut the chains, text: You feel the bells through the hull., random_relic: true, alarm: 3}
      climb:
        label: Climb up and pick the lock
        text: It is a long way up, even with no gravity.
        wounds: 1
        roll: {if_at_least: 5, then: {random_relic: true}, else: {wounds: 1}}
      kneel: {label: Take a minute and go, text: It helps more than anyone admits., heals: 1}
  minefield:
    name: Old mines
    text: Somebody once tried to fence the graveyard in. The mines are ninety years old, and going round them means a long, bright burn.
    icon: mine
    picture: {prop: bomb, backdrop: window, left: bomb, right: bomb}
    choices:
      round: {label: Go round, text: Everything for miles watches you do it., alarm: 1}
      through:
        label: Thread them
        text: The pilot asks for silence.
        roll: {if_at_least: 3, then: {alarm: -1}, else: {wounds: 3}}
  live_specimen:
    name: A live one
    text: It came back in somebody's pack, and it is the size of a boot. The fleet pays well for live ones. It has started to call for its mother.
    icon: bug
    picture: {prop: cage, backdrop: hold, right: marine}
    choices:
      keep: {label: Crate it for the fleet, text: It calls all night., honor: 6, alarm: 2}
      study: {label: Let the squad see how it moves, text: It moves very fast., experience: 2, wounds: 1}
      space: {label: Put it out of the lock, text: The quiet is a relief.}
  rival_crew:
    name: Rival salvors
    text: Another cutter is limping out as you go in. They have a hold full of kit, half a crew, and no doctor.
    icon: ferry
    picture: {prop: crates, backdrop: window, left: survivor}
    choices:
      help: {label: Share your stores, text: Their gunner asks to come with you., honor: -3, recruit: gunner}
      rob:
        label: Board them
        text: They had more fight left than it seemed.
        random_gear: 1
        roll: {if_at_least: 4, else: {wounds: 3}}
      news: {label: Trade news, text: They tell you what not to do., experience: 1}
  cold_drift:
    name: Running cold
    text: The pilot can shut everything off and let you drift for two days like one more wreck. That includes the heaters.
    icon: snowflake
    picture: {prop: lever, backdrop: window}
    choices:
      drift: {label: Shut it all off, text: Frost grows on the inside of the visors., alarm: -2, wounds: 2}
      warm: {label: Keep the heaters on, text: There is even soup., heals: 1}
  the_armoury:
    name: A warship's armoury
    text: The door asks for a password, and says that you have one try. The hinges look as if they would give to a large enough charge.
    icon: safe
    picture: {prop: vault, backdrop: armoury, left: gun_rack}
    choices:
      blast: {label: Blow the hinges, text: The whole wreck rings., random_gear: 2, alarm: 2}
      guess:
        label: Try the captain's birthday
        text: The door thinks about it.
        roll: {if_at_least: 4, then: {random_gear: 1}}
  fleet_courier:
    name: A courier drone
    text: The fleet has sent a drone with room for one crate each way. The note asks how it is going, and whether you have anything for the admiral's collection.
    icon: email_fast
    picture: {prop: drone, backdrop: window, right: supply_case}
    choices:
      gift: {label: Send the admiral a souvenir, text: He is delighted., loses_gear: 1, honor: 6}
      medicine: {label: Ask for medicine, text: Most of it is in date., heals: 3}
      letters: {label: Send the marines' letters home, text: It is noted in your favour., honor: 2}
  bad_dreams:
    name: The same dream
    text: Three marines have woken with the same picture in their heads, of a great room with four doors. One wants to go back to sleep and look round.
    icon: sleep
    picture: {prop: faces, backdrop: room}
    choices:
      dream:
        label: Let him look
        text: He talks in his sleep, in two voices.
        roll: {if_at_least: 3, then: {experience: 3}, else: {alarm: 2}}
      pills: {label: Hand out the pills, text: Nobody dreams of anything., honor: -1, heals: 2}
      coffee: {label: Put the coffee on, text: It is a long watch.}
  frozen_company:
    name: The frozen company
    text: Sixty cold berths, and two green lights. The wreck has power enough to wake one sleeper, if you feed it from your own cells.
    icon: fridge
    picture: {prop: stasis_pod, backdrop: ward, left: stasis_pod, right: stasis_pod}
    choices:
      medic: {label: Wake the medic, text: He asks what year it is and then asks you not to say., recruit: medic, alarm: 1}
      flamer: {label: Wake the one with the burns, text: He asks for a light., recruit: flamer, alarm: 2}
      log: {label: Log their position, text: Someone may come., honor: 2}
  firing_range:
    name: Target practice
    text: A cloud of empty cargo pods is drifting by at just the right range. The sergeant looks at them, and then at you.
    icon: bullseye
    picture: {prop: cannon, backdrop: window, left: marine}
    choices:
      live: {label: Use live rounds, text: Nobody misses twice., honor: -3, experience: 3}
      search:
        label: Make sure that they are empty
        text: It takes all day.
        roll: {if_at_least: 5, then: {random_gear: 1}, else: {honor: 1}}
  hull_growth:
    name: Something on the hull
    text: It was the size of a hand yesterday. Today it has reached the aerials, and the radio has begun to breathe.
    icon: mushroom
    picture: {prop: sac, backdrop: window, left: spores}
    choices:
      scrape: {label: Go out and scrape it off, text: It does not want to go., wounds: 2}
      burn: {label: Burn it off with the spare fuel, text: It screams on every channel., honor: -2}
      listen: {label: Leave it and listen, text: You learn a good deal. So does it., experience: 2, alarm: 2}
  the_collector:
    name: The collector
    text: A yacht with no lights and no name matches your course. A pleasant voice has one thing to sell, and will not say where it came from.
    icon: diamond_stone
    picture: {prop: chest, backdrop: window}
    choices:
      buy: {label: Pay what it asks, text: The box is already in your airlock., honor: -8, random_relic: true}
      blood: {label: Ask what else it would take, text: A pint from each. It does not say why., wounds: 5, random_relic: true}
      refuse: {label: Change course, text: It says that it will see you on the way back.}
  distress_call:
    name: A voice on the radio
    text: A technician has been shut in a pump room for eleven days. She can talk you to her door, but only on an open channel.
    icon: radio_tower
    picture: {prop: speaker, backdrop: engines, right: survivor}
    choices:
      answer: {label: Answer her, text: She has brought her own tools., recruit: technician, alarm: 2}
      search:
        label: Search for her in silence
        text: There are a great many pump rooms.
        roll: {if_at_least: 4, then: {recruit: technician}, else: {wounds: 2}}
      decoy: {label: Let her draw them off, text: Nobody looks at you at dinner., alarm: -1}
