import os
import shutil

import pytest


def need(*programs):
    """A test that runs these is skipped without them, but never in CI."""
    if missing := [program for program in programs if not shutil.which(program)]:
        if os.environ.get("CI"):
            pytest.fail(f"CI must have {missing}")
        pytest.skip(f"not installed: {missing}")
