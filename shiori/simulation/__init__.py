"""Game + seed + keys -> World. Nothing here reads a clock or a device, so a run can be repeated exactly."""
