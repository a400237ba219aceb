"""Trait text -> Program: grammar, checker and compiler."""
