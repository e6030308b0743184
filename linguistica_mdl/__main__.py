"""Run the command line as `python -m linguistica_mdl`."""

from linguistica_mdl.cli import main

main()
