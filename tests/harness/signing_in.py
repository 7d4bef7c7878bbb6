"""Signing in on a shared tablet, by name and secret pictures."""

from playwright.sync_api import expect

from tests.harness.browser import (
    button,
    link,
    middle,
)


def tap(control):
    control.page.touchscreen.tap(*middle(control))


def expect_signed_in(page, label):
    expect(link(page, f"{label}: change pupil")).to_be_visible()


def sign_in(page, server, pupil):
    page.goto(f"{server.url}join?class={pupil.class_id}")
    tap(link(page, pupil.label))
    page.wait_for_url("**pupil=*")
    for picture in pupil.secret:
        tap(button(page, picture))
    expect_signed_in(page, pupil.label)
