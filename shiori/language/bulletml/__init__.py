"""Translates BulletML into the trait language. What it means while running is in traits/bulletml.trait."""
