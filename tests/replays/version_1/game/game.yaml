title: Version 1
stages:
  title: {schedule: title.yaml, links: {start: first}}
  first: first.yaml
