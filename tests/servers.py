import os
import shutil

import pytest

from tests import effort


def need(*programs):
    """A test that runs these needs --thorough. It is skipped without them, but never in CI."""
    if not effort.thorough:
        pytest.skip("needs --thorough")
    if missing := [program for program in programs if not shutil.which(program)]:
        if os.environ.get("CI"):
            pytest.fail(f"CI must have {missing}")
        pytest.skip(f"not installed: {missing}")
