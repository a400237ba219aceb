use: [kitchen]

entries:
  - {frame: 0, do: music = "cooking"}
  - {frame: 0, spawn: Opening}
  - {frame: 0, spawn: Tablecloth}
  - {frame: 0, spawn: Chef}
  - {frame: 0, spawn: Shelf}
  - {frame: 0, spawn: Timer}
  - {frame: 0, spawn: Hint}

  # Breakfast: things to practise on.
  - {frame: 1, bookmark: breakfast}
  - {frame: 1, spawn: Course, with: {text: "BREAKFAST", tint: MORNING}}
  - {frame: 20, spawn: Crate, with: {columns: 3, rows: 1}}
  - {frame: 140, spawn: Crate, with: {along: 0.45}}
  - {frame: 220, spawn: Crate, with: {along: -0.45, rows: 3}}
  - {frame: 330, spawn: Helping, with: {portions: 4}}
  - {frame: 430, spawn: Conga, with: {along: -0.5}}
  - {frame: 560, spawn: Helping, with: {food: Milk, portions: 2}}
  - {frame: 640, spawn: Toaster}
  - {frame: 740, spawn: Helping, with: {food: Takoyaki, way: FROM_LEFT, portions: 2}}
  - {frame: 780, spawn: Helping, with: {food: Takoyaki, way: FROM_RIGHT, portions: 2}}
  - {frame: 840, spawn: Crate, with: {columns: 5}}
  - {frame: 900, spawn: Helping, with: {food: Milk, portions: 2, breadth: 1.4}}
  - {frame: 960, spawn: Helping, with: {portions: 5}}

  # Lunch: puddings, and food from every side.
  - {frame: 1200, bookmark: lunch}
  - {frame: 1200, spawn: Course, with: {text: "LUNCH", tint: NOON}}
  - {frame: 1240, spawn: Helping, with: {food: Pudding, portions: 2}}
  - {frame: 1280, spawn: Crate, with: {way: FROM_LEFT, rows: 3}}
  - {frame: 1380, spawn: Helping, with: {way: FROM_RIGHT, portions: 4}}
  - {frame: 1420, spawn: Helping, with: {food: Milk, portions: 3, breadth: 1.1}}
  - {frame: 1500, spawn: Conga, with: {way: FROM_RIGHT, along: -0.5, dancers: 12}}
  - {frame: 1600, spawn: Helping, with: {food: Takoyaki, portions: 5}}
  - {frame: 1680, spawn: Helping, with: {food: Pudding, way: FROM_LEFT, portions: 2}}
  - {frame: 1720, spawn: Crate, with: {way: FROM_RIGHT, columns: 4, rows: 3}}
  - {frame: 1820, spawn: Helping, with: {food: Milk, way: FROM_BELOW, portions: 2, breadth: 1.5}}
  - {frame: 1860, spawn: Helping, with: {portions: 6, breadth: 0.8}}
  - {frame: 1960, spawn: Toaster, with: {slices: 11}}
  - {frame: 2020, spawn: Helping, with: {food: Pudding, portions: 3, breadth: 1}}
  - {frame: 2100, spawn: Helping, with: {food: Takoyaki, way: FROM_RIGHT}}
  - {frame: 2140, spawn: Helping, with: {food: Milk, way: FROM_LEFT, portions: 2}}
  - {frame: 2180, spawn: Crate, with: {columns: 6, rows: 3}}

  # Tea: everything at once, and the longest chains.
  - {frame: 2460, bookmark: tea}
  - {frame: 2460, spawn: Course, with: {text: "TEA", tint: TEATIME}}
  - {frame: 2500, spawn: Conga, with: {along: -0.5, dancers: 12}}
  - {frame: 2500, spawn: Conga, with: {way: FROM_RIGHT, along: -0.5, dancers: 12}}
  - {frame: 2540, spawn: Helping, with: {food: Milk, portions: 4, breadth: 1.1}}
  - {frame: 2660, spawn: Helping, with: {food: Pudding, way: FROM_BELOW, portions: 2, breadth: 1.4}}
  - {frame: 2720, spawn: Helping, with: {way: FROM_LEFT, portions: 5}}
  - {frame: 2740, spawn: Helping, with: {way: FROM_RIGHT, portions: 5}}
  - {frame: 2840, spawn: Helping, with: {food: Takoyaki, portions: 6, breadth: 0.9}}
  - {frame: 2900, spawn: Helping, with: {food: Pudding, portions: 3, breadth: 1.1}}
  - {frame: 2960, spawn: Crate, with: {way: FROM_LEFT, along: -0.4, rows: 4}}
  - {frame: 2960, spawn: Crate, with: {way: FROM_RIGHT, along: -0.4, rows: 4}}
  - {frame: 3080, spawn: Helping, with: {food: Milk, way: FROM_LEFT, breadth: 0.9}}
  - {frame: 3100, spawn: Helping, with: {food: Milk, way: FROM_RIGHT, breadth: 0.9}}
  - {frame: 3200, spawn: Toaster, with: {slices: 12}}
  - {frame: 3260, spawn: Helping, with: {portions: 8, breadth: 0.9}}
  - {frame: 3340, spawn: Helping, with: {food: Pudding, portions: 4, breadth: 1}}
  - {frame: 3400, spawn: Helping, with: {food: Takoyaki, way: FROM_BELOW, portions: 4, breadth: 1}}
  - {frame: 3460, spawn: Crate, with: {columns: 7, rows: 3}}
  - {frame: 3520, spawn: Helping, with: {food: Milk, portions: 2, breadth: 1.6}}

  # Dinner: the stockpot.
  - {frame: 3840, bookmark: dinner}
  - {frame: 3840, spawn: Course, with: {text: "DINNER", tint: EVENING}}
  - {frame: 3840, do: music = "boiling"}
  - {frame: 3880, spawn: Stockpot, hold: true}
  - {frame: 3990, spawn: Service}
