"""Plots and pages that show what was measured and learned."""
