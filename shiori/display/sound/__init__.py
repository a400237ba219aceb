"""Sound files, mixed and sent to the device."""
