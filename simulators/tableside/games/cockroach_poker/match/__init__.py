"""Cockroach Poker Royal against the computer."""
