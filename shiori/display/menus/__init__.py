"""The engine's own menus: what they offer, and how they look."""
