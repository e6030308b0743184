"""Goldsmith's description length, as a plain recount and as an incremental ledger."""
