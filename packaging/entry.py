"""Where the frozen program starts."""

import os
import sys
from importlib import import_module

from bakersdozen.cli import main

if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
    # A process of solve --batch --jobs. No other start should wait for these imports.
    import multiprocessing

    import_module("pyi_rth_multiprocessing")
    multiprocessing.freeze_support()

if sys.platform == "linux":
    os.environ.pop("QT_PLUGIN_PATH", None)  # The system's plugins are for the system's Qt.
if sys.argv[1:] == ["--internal-missing-parts"]:  # Only the bundle can say what it finds.
    from parts import missing_catalogues, missing_in_sqlite

    print(*missing_catalogues(), *missing_in_sqlite())
    sys.exit()
sys.exit(main())
