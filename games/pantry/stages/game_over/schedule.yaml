use: [../../results]

entries:
  - {frame: 0, do: music = ""}
  - {frame: 0, spawn: Opening}
  - {frame: 0, spawn: Tablecloth, with: {color: [0.6, 0.58, 0.66]}}
  - {frame: 0, spawn: Headline, with: {text: "GAME OVER", pos: [320, 50], color: BERRY, scale: 0.7}}
  - {frame: 0, spawn: Label, with: {text: "The food has the run of the kitchen.", pos: [320, 96], scale: 0.6}}
  - {frame: 0, spawn: Chorus, with: {face: CROSS}}
  - {frame: 0, spawn: Results}
  - {frame: 0, spawn: Prompt, with: {text: "Press Z"}}
  - {frame: 1, do: sound("spoiled")}
