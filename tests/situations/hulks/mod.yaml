mod: {name: Hulks, made_for: "0.2"}
