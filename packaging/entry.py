"""Where the frozen program starts."""

import os
import runpy
import sys
from pathlib import Path

if sys.argv[1:2] == ["-m"] and sys.argv[-1].startswith("familytable.ui.playback."):
    runpy.run_module(sys.argv[-1], run_name="__main__")  # The window runs these to make sound.
elif scratch := os.environ.get("FAMILYTABLE_SMOKE_TEST"):  # For the build, and no promise to users.
    import smoke

    sys.exit(smoke.main(Path(scratch)))
else:
    from familytable.cli import main

    sys.exit(main())
