"""What `shiori play` keeps between runs: the player's settings, each game's saved globals, and the last runs."""
