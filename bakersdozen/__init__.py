"""Baker's Dozen Solitaire.

docs/command-line.md lists the public surface. Every other module here is internal.
"""

__version__ = "4.0.0"
APP_ID = "org.bakersdozen.BakersDozen"
#: Starts the solver's process. An installed app has no other program to start it with.
SOLVER_FLAG = "--internal-solver"
