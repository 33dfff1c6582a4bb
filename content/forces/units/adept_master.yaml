units:
  adept_master:
    extends: adept
    name: Adept master
    text: He hardly needs the pistol.
    psychic: 3
    arms: pistol
    figure: {weapon: pistol, gear: banner, colour: "#E0C050", scale: 1.1}
