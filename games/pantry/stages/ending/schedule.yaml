use: [../../results, confetti]

entries:
  - {frame: 0, do: music = "waiting"}
  - {frame: 0, spawn: Opening}
  - {frame: 0, spawn: Tablecloth, with: {color: TEATIME}}
  - {frame: 0, spawn: Headline, with: {text: "DINNER IS SERVED", pos: [320, 50], scale: 0.7}}
  - {frame: 0, spawn: Label, with: {text: "Now for the washing-up.", pos: [320, 96], scale: 0.6}}
  - {frame: 0, spawn: Chorus, with: {face: DIZZY}}
  - {frame: 0, spawn: Results}
  - {frame: 0, spawn: Confetti}
  - {frame: 0, spawn: Prompt, with: {text: "Press Z"}}
