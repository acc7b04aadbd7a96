"""Lints the phones' page, and checks its types against what the server really sends.

`python -m tools.check_page [--fix]`. The types are written afresh from the Python classes, for
Deno to read. The page itself is served as it is written.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from deno import find_deno_bin
from msgspec import inspect

from familytable.controller.commands import Command
from familytable.games import PRESENTERS
from familytable.kit.display import Center
from familytable.phones import protocol

PAGE = Path(protocol.__file__).with_name("page")
_PLAIN: dict[type[inspect.Type], str] = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.DateTimeType: "string",
}
_SETTINGS = {
    "lock": False,
    # The oldest browsers that the page admits have all of ES2022's library.
    "compilerOptions": {"checkJs": True, "lib": ["es2022", "dom"], "types": ["./protocol.d.ts"]},
    "fmt": {"lineWidth": 100},
    "lint": {"rules": {"tags": ["recommended"], "include": ["eqeqeq", "no-eval"]}},
}


class Declarations:
    """TypeScript for msgspec's types."""

    def __init__(self) -> None:
        self._names: dict[type, str] = {}
        self.lines: list[str] = []

    def alias(self, name: str, kind: Any) -> None:
        self.lines.append(f"type {name} = {self._written(inspect.type_info(kind))};")

    def _written(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.UnionType(types):
                return f"({' | '.join(map(self._written, types))})"
            case inspect.LiteralType(values):
                return f"({' | '.join(map(json.dumps, values))})"
            case inspect.TupleType(items):
                return f"[{', '.join(map(self._written, items))}]"
            case inspect.CollectionType(item):
                return f"{self._written(item)}[]"
            case inspect.DictType(_, value):
                return f"Record<string, {self._written(value)}>"
            case inspect.StructType(cls) if cls is Center:  # Each game with a layout has its own.
                kinds = map(inspect.type_info, Center.__subclasses__())
                return self._written(inspect.UnionType(tuple(kinds)))
            case inspect.StructType() | inspect.NamedTupleType() | inspect.EnumType():
                return self._named(kind)
        return _PLAIN[type(kind)]

    def _named(self, kind: inspect.StructType | inspect.NamedTupleType | inspect.EnumType) -> str:
        if (cls := kind.cls) not in self._names:
            taken = cls.__name__ in self._names.values()
            name = self._names[cls] = f"{cls.__name__}{len(self._names) if taken else ''}"
            self.lines.append(f"type {name} = {self._body(kind)};")
        return self._names[cls]

    def _body(self, kind: inspect.StructType | inspect.NamedTupleType | inspect.EnumType) -> str:
        if isinstance(kind, inspect.EnumType):
            return " | ".join(json.dumps(member.value) for member in kind.cls)
        if isinstance(kind, inspect.NamedTupleType) or kind.array_like:
            return f"[{', '.join(self._written(field.type) for field in kind.fields)}]"
        omits = kind.cls.__struct_config__.omit_defaults
        fields = [f"{kind.tag_field}: {json.dumps(kind.tag)}"] if kind.tag_field else []
        fields += [
            f"{each.encode_name}{'?' * (omits and not each.required)}: {self._written(each.type)}"
            for each in kind.fields
        ]
        return f"{{ {'; '.join(fields)} }}"


def declarations() -> str:
    list(PRESENTERS.values())  # Each is imported when it is first asked for.
    types = Declarations()
    types.alias("PhonePage", protocol.PhonePage)
    types.alias("Request", protocol.Request)
    types.alias("Command", Command)
    types.alias("Reply", protocol.Answer)
    return "\n".join(["declare namespace T {", *types.lines, "}", ""])


def check(page: Path = PAGE, fix: bool = False) -> bool:
    scripts = sorted(map(str, page.rglob("*.js")))
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "protocol.d.ts").write_text(declarations(), encoding="utf-8")
        (settings := Path(scratch, "deno.json")).write_text(json.dumps(_SETTINGS), encoding="utf-8")
        environment = os.environ | {"DENO_DIR": scratch, "DENO_NO_UPDATE_CHECK": "1"}
        steps = [["fmt"] if fix else ["fmt", "--check"], ["lint"], ["check", "--no-remote"]]
        statuses = [
            subprocess.call(
                [find_deno_bin(), *step, "--quiet", f"--config={settings}", *scripts],
                env=environment,
            )
            for step in steps
        ]
    return not any(statuses)


if __name__ == "__main__":
    sys.exit(not check(fix="--fix" in sys.argv[1:]))
