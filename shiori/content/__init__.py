"""A game's folder, or a lone trait file -> `Content`: its settings, sheets, stages and compiled program."""
