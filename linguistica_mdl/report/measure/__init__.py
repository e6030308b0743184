"""A figure for each scorer in `linguistica_mdl.measure`. Each file defines `draw`."""
