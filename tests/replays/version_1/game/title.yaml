entries:
  - {frame: 30, do: go("start")}
