"""Files with markup: a named reader for each format, behind the interface in `pieces`."""
