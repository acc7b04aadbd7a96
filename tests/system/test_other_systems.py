"""What Windows does differently with files."""

from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from familytable.files import draft_folder
from familytable.store.connection import uri


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        (PureWindowsPath(r"\\nas\family\a b.db"), "file:////nas/family/a%20b.db"),
        (PureWindowsPath(r"C:\Users\Mom\a#.db"), "file:///C:/Users/Mom/a%23.db"),
        (PurePosixPath("/home/mom/a?.db"), "file:///home/mom/a%3F.db"),
    ],
)
def test_sqlite_is_never_given_a_host(path, wanted):
    assert uri(path) == wanted


def test_a_folder_that_is_denied_is_tried_once(tmp_path, monkeypatch):
    tries = []

    def denied(path, **_):
        tries.append(path)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "mkdir", denied)
    with pytest.raises(PermissionError), draft_folder(tmp_path):
        pass
    assert len(tries) == 1
