"""Reading back what was written: a folder, a chart's data, a class's marks."""

import csv
import io

import pytest

from shutbox_edu.classroom.reports.export import marks_csv


def contents(path):
    return {each.relative_to(path): each.read_bytes() for each in path.rglob("*") if each.is_file()}


def frame(view):
    pandas = pytest.importorskip("pandas")  # The quick tests may be run without it.
    return pandas.read_csv(io.BytesIO(view["page"]["file"]["text"].encode()))


def exported(laptop, group):
    return next(csv.DictReader(marks_csv(laptop, group).decode("utf-8-sig").splitlines()))
