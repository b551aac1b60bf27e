"""Prices that depend on who is buying."""

from hashlib import sha256


def whim(seed: str, buyer: str, thing: str) -> float:
    """How a buyer feels about a thing, from 0 up to 1.

    It is a hash and not a roll, so that asking twice, or reloading, gets the same answer.
    """
    digest = sha256(f"{seed}\n{buyer}\n{thing}".encode()).digest()
    return int.from_bytes(digest[:4]) / 2**32
