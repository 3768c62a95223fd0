"""Saboteur against the computer."""
