"""Lexemes: the groups of words that are forms of one word."""
