"""A whole game of Pandemic, with open hands."""
