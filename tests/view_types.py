"""Write the Python types that scripts import from "#views/..." as TypeScript, for `tsc` to check.

`npm run types` runs this first. What it writes is not committed, so it is never out of date.
"""

import json
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

ROOT = Path(__file__).parents[1]
WRITTEN = ROOT / ".views"
IMPORTS = re.compile(r'import type \{([^}]+)\} from "#views/([\w/]+)"')
SIMPLE = {bool: "boolean", int: "number", float: "number", NoneType: "null"}
SIMPLE |= {object: "unknown", Any: "unknown"}


class Declarations:
    """Types as `json.dumps(view, default=vars)` sends them."""

    def __init__(self):
        self.by_module = defaultdict(dict)

    def declare(self, module, name):
        declared = self.by_module[module]
        if name not in declared:
            declared[name] = ""  # A type may hold itself.
            kind = getattr(import_module(f"shutbox_edu.{module.replace('/', '.')}"), name)
            is_record = is_dataclass(kind) or is_typeddict(kind)
            declared[name] = self._record(kind) if is_record else self.written(kind)
        return f'import("#views/{module}").{name}'

    def written(self, kind):
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return f"({' | '.join(map(json.dumps, parts))})"
        if origin in (Union, UnionType):
            return f"({' | '.join(map(self.written, parts))})"
        if origin is tuple and ... not in parts:
            return f"[{', '.join(map(self.written, parts))}]"
        if origin and issubclass(origin, Mapping):
            return f"Record<string, {self.written(parts[1])}>"
        if origin and issubclass(origin, Iterable):
            return f"{self.written(parts[0])}[]"
        if kind in SIMPLE:
            return SIMPLE[kind]
        if is_dataclass(kind) or is_typeddict(kind):
            return self.declare("/".join(kind.__module__.split(".")[1:]), kind.__name__)
        if isinstance(kind, type) and issubclass(kind, str):
            return "string"
        if hasattr(kind, "_fields"):
            return f"[{', '.join(map(self.written, get_type_hints(kind).values()))}]"
        raise TypeError(f"A view cannot hold a {kind}, since JSON has no such thing.")

    def _record(self, kind):
        hints = get_type_hints(kind)
        names = hints if is_typeddict(kind) else [each.name for each in fields(kind)]
        marked = get_type_hints(kind, include_extras=True)
        optional = {name for name in names if get_origin(marked[name]) is NotRequired}
        optional |= getattr(kind, "__optional_keys__", set())
        lines = [f"  {n}{'?' * (n in optional)}: {self.written(hints[n])};\n" for n in names]
        return f"{{\n{''.join(lines)}}}"


def write():
    declarations = Declarations()
    for script in (ROOT / "shutbox_edu").rglob("*.ts"):
        for names, module in IMPORTS.findall(script.read_text(encoding="utf-8")):
            for name in re.findall(r"(\w+)(?: as \w+)?", names):
                declarations.declare(module, name)
    shutil.rmtree(WRITTEN, ignore_errors=True)
    for module, types in declarations.by_module.items():
        path = WRITTEN / f"{module}.d.ts"
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = [f"export type {name} = {body};\n" for name, body in types.items()]
        path.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    write()
