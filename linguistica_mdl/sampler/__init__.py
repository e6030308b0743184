"""Draft a whole forest of derivations under a tight probability model, and decode new words by it.

`settings` holds the constants. `counts` are read off a `forest`, `chances` are estimated from them,
a `lattice` lays out one word's derivations under those chances, and a `chain` repeats the round.
"""
