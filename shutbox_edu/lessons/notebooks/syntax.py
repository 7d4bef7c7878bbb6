"""What a notebook's code says, found without running it."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from textwrap import dedent

_NOT_PYTHON = SyntaxError, ValueError, RecursionError, MemoryError  # All that ast.parse raises.
_RUNS_PYTHON = r"(?:time|timeit|capture|prun)\b"  # IPython's magics that are followed by Python.
_TIMED = re.compile(rf"^([ \t]*(?:[\w, ]+= *)?)%{_RUNS_PYTHON} +", re.MULTILINE)
_MAGIC = re.compile(r"^([ \t]*)(?:(?:[\w, ]+= *)?(?:%%?[A-Za-z]|!(?!=)|\?).*|[\w.]+\?\??)$", re.M)


def calls(cells: Iterable[str], name: str) -> bool:
    """Whether the code calls the kit's `name`: plainly, through a module, or by another name."""
    names = {name}

    def ours(node: ast.AST) -> bool:
        if isinstance(node, ast.Attribute):
            return node.attr == name
        return isinstance(node, ast.Name) and node.id in names

    called: list[ast.expr] = []
    for cell in cells:
        if (tree := parsed(cell)) is None:
            if re.search(rf"^[^#'\"\n]*\b{name}\(", cell, re.MULTILINE):
                return True  # A lesson with a slip in it is still a lesson.
            continue
        for node in ast.walk(tree):
            if isinstance(node, ast.Call):
                called.append(node.func)
            elif isinstance(node, ast.alias) and node.name == name:
                names.add(node.asname or name)
            elif isinstance(node, ast.Assign) and ours(node.value):
                names.update(each.id for each in node.targets if isinstance(each, ast.Name))
            elif isinstance(node, ast.ClassDef) and any(map(ours, node.bases)):
                names.add(node.name)
            elif isinstance(node, ast.ClassDef | ast.FunctionDef) and node in tree.body:
                names.discard(node.name)  # The notebook's own thing of that name.
    return any(map(ours, called))


def has_steps(cells: Sequence[str]) -> bool:
    """Whether it makes a lesson or a quiz, which is then all that its app shows."""
    return calls(cells, "Lesson") or calls(cells, "Quiz")


def strings(cell: str, gap: str) -> Iterator[str]:
    """The strings in a cell, with `gap` for each part that an f-string fills in."""
    waiting: list[ast.AST] = [tree] if (tree := parsed(cell)) else []
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.JoinedStr):
            parts = (each.value if isinstance(each, ast.Constant) else gap for each in node.values)
            yield "".join(map(str, parts))
            waiting += [each for each in node.values if not isinstance(each, ast.Constant)]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        else:
            waiting += ast.iter_child_nodes(node)


@lru_cache(maxsize=2000)
def parsed(cell: str) -> ast.Module | None:
    """A cell's Python, less IPython's additions to it. None if it has a mistake."""
    if re.match(rf"\s*%%(?!{_RUNS_PYTHON})", cell):  # Such as %%html.
        return ast.Module([], [])
    for text in (cell, _MAGIC.sub(r"\1pass", _TIMED.sub(r"\1", dedent(cell)))):
        with warnings.catch_warnings(), suppress(*_NOT_PYTHON):
            warnings.simplefilter("ignore")  # LaTeX in a string is full of unknown escapes.
            return ast.parse(text)
    return None
