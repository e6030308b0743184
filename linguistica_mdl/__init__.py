"""Unsupervised morphology learning by minimum description length."""
