"""Goldsmith's own heuristics: those of the 2001 paper and of Linguistica 4."""
