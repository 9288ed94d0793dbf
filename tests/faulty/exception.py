"""Raises an exception below several stack frames."""


def search(depth):
    if depth == 0:
        raise ValueError("the queue is empty")
    search(depth - 1)


search(3)
