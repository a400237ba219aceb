"""`shiori preview`: one moment of a run, kept on show while its files change."""
