"""Syntax trees -> checked graphs. A call is checked where it is made, with its arguments and the caller's trait."""
