"""The guard that every browser test runs under can itself fail."""

from tests.harness.browser import button


def test_a_script_that_reads_a_key_its_view_lacks_is_a_fault(home_server, device):
    def misspelt(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace(".real_dice", ".realDice"))

    page = device()
    page.route("**/play", misspelt)
    page.goto(home_server.url + "play")
    button(page, "Roll").click()
    assert page.faults and all("no view.helps.realDice" in fault for fault in page.faults)
    page.faults.clear()
