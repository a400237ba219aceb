"""What the compiler and the simulation share: the tables of instructions, attributes and kinds, and the maths."""
