tactical:
  units:
    sergeant:
      name: Sergeant
      text: The squad thinks faster while he lives.
      rank: sergeant
      front_bonus: 1
      clock: 30
      arms: twin_rifle
      wargear: sword
      figure: {body: bulwark, weapon: sword, gear: banner}
