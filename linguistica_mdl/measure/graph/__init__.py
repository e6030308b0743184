"""How many bits a part of a graph saves by stating its own edge density."""
