"""Imports PySide without the work that it would do afresh at every launch."""

import builtins
import zlib
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

_EMBEDDED = "shibokensupport/"  # Python modules that Shiboken keeps zipped inside it, as source.
_STUB_WRITER = "pyi_generator.py"  # The slowest of them, and only a tool for programmers.


def import_pyside() -> None:
    plain_compile, plain_import = builtins.compile, builtins.__import__

    def compile_once(source: Any, file: Any, *more: Any, **options: Any) -> Any:
        if not str(file).startswith(_EMBEDDED):
            return plain_compile(source, file, *more, **options)
        return _Embedded(file, b"" if file.endswith(_STUB_WRITER) else source).get_code(file)

    builtins.compile = compile_once  # type: ignore[assignment]
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # PySide's hook reads every module's source to look for `__feature__`, which none here uses.
        builtins.compile, builtins.__import__ = plain_compile, plain_import


class _Embedded(SourceFileLoader):
    """As if the source lay beside this file, so that Python keeps its bytecode with ours."""

    def __init__(self, file: str, source: bytes) -> None:
        super().__init__(file, str(Path(__file__).with_name(file.replace("/", "."))))
        self._source = source

    def path_stats(self, path: str) -> dict[str, int]:
        return {"mtime": zlib.crc32(self._source), "size": len(self._source)}

    def get_data(self, path: str) -> bytes:
        return self._source if path == self.path else super().get_data(path)
