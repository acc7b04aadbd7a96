"""The files that the page is made of. A request can name one of these, and never a path."""

from importlib.util import find_spec
from pathlib import Path

# Not from `mimetypes`, which on Windows believes whatever other programs have registered.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_PAGE = Path(__file__).parent / "page"
_FONTS = {
    "/fonts/sans.ttf": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "/fonts/sans-bold.ttf": ("font_source_sans_pro", "SourceSansPro-Bold.ttf"),
    "/fonts/serif.ttf": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
}


def static_files(assets: Path) -> dict[str, Path]:
    files = {f"/{file.relative_to(_PAGE).as_posix()}": file for file in _PAGE.rglob("*.*")}
    files["/"] = files.pop("/index.html")
    files |= {f"/art/{file.relative_to(assets).as_posix()}": file for file in assets.rglob("*.*")}
    for name, (package, font) in _FONTS.items():
        spec = find_spec(package)
        assert spec and spec.origin
        files[name] = Path(spec.origin).parent / "files" / font
    return {name: file for name, file in files.items() if file.suffix in TYPES}
