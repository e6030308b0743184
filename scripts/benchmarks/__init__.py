"""The sections of benchmark.py, each with a `report(options, scratch)`, and what they share."""
