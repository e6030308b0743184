"""The derivations heuristic, and the analyser of unseen words."""
