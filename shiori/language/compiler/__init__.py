"""Checked graphs -> a `Program`: what each trait stores, which may run wide, and the bytecode."""
