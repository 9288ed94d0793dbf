#!/usr/bin/env python3
"""Answers the one-move case."""

print("r")
