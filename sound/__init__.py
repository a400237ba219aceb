"""The project's own effects and music, synthesised from nothing: `python -m sound` remakes every file."""
