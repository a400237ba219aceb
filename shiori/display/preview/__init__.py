"""The preview's window, and the means to draw in it. What is drawn is decided in `shiori.tools.preview`."""
