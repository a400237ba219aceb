"""Syntax trees -> checked graphs. Each call is checked where it is made, with its arguments' types and the caller's trait."""
