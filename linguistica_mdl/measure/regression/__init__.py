"""Choose a polynomial's degree, or the columns of a linear model, by two-part MDL."""
