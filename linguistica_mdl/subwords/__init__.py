"""A vocabulary of subword pieces, of a chosen size, that cuts words as a model does."""
