"""Answers the one-move case."""

print("r")
