"""What authors and researchers use beside the game itself."""
