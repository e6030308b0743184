"""Learn from a user's answers, spread them to like words, and choose what to ask next."""
