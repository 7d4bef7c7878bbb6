import re
from pathlib import Path

IMPORT = re.compile(r"^ *(?:from \S+ import (?:\([^)]*|.*)|import .*)", re.MULTILINE)


def test_no_test_module_is_imported():
    """What two tests share belongs in tests/harness, or in a plain module beside them."""
    importing = [
        f"{path.name}: {statement}"
        for path in Path(__file__).parent.rglob("*.py")
        for statement in IMPORT.findall(path.read_text(encoding="utf-8"))
        if re.search(r"\btest_", statement)
    ]
    assert not importing
