use: [title]

entries:
  - {frame: 0, do: music = "waiting"}
  - {frame: 0, do: new_meal()}
  - {frame: 0, spawn: Opening}
  - {frame: 0, spawn: Tablecloth}
  - {frame: 0, spawn: Logo}
  - {frame: 0, spawn: Recipe}
  - {frame: 0, spawn: Prompt, with: {text: "Press Z to cook", patience: 5}}
