"""Baker's Dozen Solitaire.

The public surface is the command line and the file formats. Every module here is internal.
"""

__version__ = "1.0.0"
APP_ID = "org.bakersdozen.BakersDozen"
