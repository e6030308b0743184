"""A sketch grammar: the template of slots, inflection classes and the paradigms of words."""
