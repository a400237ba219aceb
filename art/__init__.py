"""The scripts that make every picture in traits/ and games/. `python -m art` runs them all."""
