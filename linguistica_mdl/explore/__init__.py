"""Views of a finished lexicon: signatures, paradigms, affixes, explanations and comparisons."""
