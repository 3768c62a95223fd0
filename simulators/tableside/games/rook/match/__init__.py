"""Rook against the computer."""
