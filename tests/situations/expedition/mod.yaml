mod: {name: Expedition, made_for: "0.2"}
