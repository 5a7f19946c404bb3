"""Baker's Dozen Solitaire.

The public surface is the command line and the file formats. Every module here is internal.
"""

__version__ = "2.0.0"
APP_ID = "org.bakersdozen.BakersDozen"
#: Starts the solver's process. An installed app has no other program to start it with.
SOLVER_FLAG = "--internal-solver"
