"""The files that a page offers, saved and read."""

import pandas as pd

from tests.harness.browser import button


def saved_file(page, control):
    with page.expect_download() as download:
        control.click()
    return pd.read_csv(download.value.path())


def chart_data(page, choice):
    button(page, "Data").click()
    return saved_file(page, page.get_by_role("button", name=choice))
