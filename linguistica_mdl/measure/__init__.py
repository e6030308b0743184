"""Description lengths in bits, for any model that can be written as a two-part code."""
