"""What `shiori play` keeps between runs: the player's settings, and each game's saved globals."""
