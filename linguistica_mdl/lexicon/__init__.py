"""The layered lexicon: words, derivations, signatures and edits."""
