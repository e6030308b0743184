"""How many bits a discrete Bayesian network saves on each row of a table."""
