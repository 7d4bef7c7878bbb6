"""What a pupil's browser must not be able to do."""

import re

import pytest
from tornado.httpclient import HTTPClientError

from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.pages import teacher_sheets
from shutbox_edu.hosts.server.pages.teacher import TeacherPage
from tests.harness.client import Dropped, Tab, Visitor
from tests.harness.home_page import home_view, signed_in

EITHER_KERNEL = pytest.mark.parametrize("address", ["play", "mine/board"], ids=["shared", "own"])


async def test_the_teachers_pages_need_the_key(school):
    group, ana = school.enrol("Ana Secret")
    pupil = await Visitor(school.url).join(group, ana)
    pages = [re.sub(r"\(.*?\)|\\|\?", "", pattern) for pattern, _ in teacher_sheets.ROUTES]
    assert pages and all(issubclass(page, TeacherPage) for _, page in teacher_sheets.ROUTES)
    for page in (
        "",
        "?key=",
        "?key=guess",
        "?key=é",
        *(f"/{page}?class={group.id}" for page in pages),
    ):
        response = await pupil.fetch(f"teacher{page}".replace("é", "%C3%A9"))
        assert response.code in (403, 404) and "Secret" not in response.text, page
        assert "kernelId" not in response.text
    teacher = Visitor(school.url)
    entry = await teacher.fetch(school.server.teacher_url, follow=False)
    assert entry.headers["Location"] == "/maths/teacher"
    dashboard = await teacher.open("teacher")
    assert (await pupil.fetch(f"api/kernels/{dashboard.kernel_id}")).code == 404
    await teacher.fetch("teacher/lock")
    assert (await teacher.fetch("teacher")).code == 403
    with pytest.raises(Dropped):
        await dashboard.ping()


@pytest.mark.parametrize(
    "address",
    [
        "voila/render/teacher.ipynb",
        "voila/render/play.ipynb",
        "voila/files/play.ipynb",
        "voila/files/shutbox.db",
        "voila/tree",
        "voila/api/contents",
        "api/contents",
        "api/kernels",
        "play.ipynb",
        "lessons/99",
        "mine/..%2Fteacher",
        "static/x/kit/base.py",
        "static/x/kit/js/..%2Fbase.py",
        "static/x/kit/fonts/%2E%2E/%2E%2E/%2E%2E/notebooks/teacher.ipynb",
        "static/x/voila/%2Fetc%2Fpasswd",
    ],
)
async def test_no_source_or_data_has_an_address(school, address):
    assert (await Visitor(school.url).fetch(address)).code == 404


@EITHER_KERNEL
async def test_a_kernel_answers_only_to_its_own_page(school, address):
    group, ana, tom = school.enrol("Ana", "Tom")
    own = await (await Visitor(school.url).join(group, ana)).open(address)
    assert own.shared == (address == "play")
    other = await Visitor(school.url).join(group, tom)
    assert (await other.fetch(f"api/kernels/{own.kernel_id}")).code == 404
    assert (await other.fetch(f"voila/api/shutdown/{own.kernel_id}", {})).code == 404
    with pytest.raises(HTTPClientError):
        await Tab(other, own.kernel_id, "").open_socket()
    await own.play()
    await own.leave()


async def test_a_page_with_its_own_kernel_cannot_run_code_make_widgets_or_set_traits(
    school, tmp_path
):
    tab = await Visitor(school.url).open("mine/board")
    before, proof = tab.states, tmp_path / "ran"
    for channel in ("shell", "control"):
        tab.send(
            "execute_request",
            {"code": f"open({str(proof)!r}, 'w')", "silent": False},
            None,
            channel,
        )
        tab.send("shutdown_request", {"restart": False}, None, channel)
    layout = next(model for model in before.values() if model["model_name"] == "LayoutModel")
    opening = {
        "comm_id": "new",
        "target_name": "jupyter.widget",
        "data": {"state": layout["state"]},
    }
    tab.send("comm_open", opening, {"version": "2.1.0"})
    update = {"method": "update", "state": {"view": {"open": []}}, "buffer_paths": []}
    tab.send("comm_msg", {"comm_id": tab.model_id, "data": update})
    await tab.ask_states()
    assert tab.states == before and not proof.exists()
    assert "import shutbox_edu" not in tab.html
    await tab.leave()


async def test_nobody_becomes_another_pupil_by_address_cookie_or_message(school):
    group, ana, tom = school.enrol("Ana", "Tom")
    visitor = await Visitor(school.url).join(group, ana)
    tab = await visitor.open(f"play?learner={tom.id}&pupil={tom.id}")
    await tab.press("roll", learner=tom.id, pupil=tom.id)
    assert [school.store.journal(each.id).revision("play") for each in (ana, tom)] == [1, 0]
    await tab.leave()
    cookie = next(name for name in visitor.cookies if "pupil" in name)
    browser = visitor.cookies[cookie.replace("pupil", "browser")]
    for forged in (f"{tom.id}:0", browser, visitor.cookies[cookie][:-3] + '00"'):
        visitor.cookies[cookie] = forged
        view = home_view(await visitor.fetch())
        assert view["can_join"] and not view["company"] and not view["pupil"]


@EITHER_KERNEL
async def test_changing_pupil_ends_the_last_ones_pages(school, address):
    group, ana, tom = school.enrol("Ana", "Tom")
    tablet = await Visitor(school.url).join(group, ana)
    old = await tablet.open(address)
    assert "Tap your name" in (await tablet.fetch("join?change=1")).text
    with pytest.raises(Dropped):
        await old.play()
    new = await (await tablet.join(group, tom)).open()
    assert new.view["page"]["name"] == "Tom" and new.kernel_id != old.kernel_id
    await new.leave()


async def test_wrong_pictures_slow_the_guesser_but_not_the_pupil(school):
    group, ana = school.enrol("Ana")
    guesser = Visitor(school.url)
    await guesser.fetch(f"join?code={group.code.lower()}")
    guesses = ["wrong"] * 30 + [" ".join(ana.secret)]
    codes = [
        (await guesser.fetch("join", {"pupil": ana.id, "pictures": each})).code for each in guesses
    ]
    assert codes[:6] == [403] * 5 + [429] and codes[-1] == 429
    assert signed_in(await (await Visitor(school.url).join(group, ana)).fetch()) == ana.label


async def test_dropping_cookies_does_not_reset_the_count_but_new_pictures_do(school):
    group, ana, tom = school.enrol("Ana", "Tom")
    for _ in range(16):
        guesser = Visitor(school.url)
        await guesser.fetch(f"join?class={group.id}")
        response = await guesser.fetch("join", {"pupil": ana.id, "pictures": "wrong"})
        if response.code == 429:
            break
    assert response.code == 429
    school.store.people.reset_secret(ana.id)
    for pupil in (tom, school.store.people.learner(ana.id)):
        assert (
            signed_in(await (await Visitor(school.url).join(group, pupil)).fetch()) == pupil.label
        )


async def test_wrong_codes_do_not_lock_the_class_out(school):
    group, _ = school.enrol("Ana")
    guesser = Visitor(school.url)
    assert [(await guesser.fetch("join?code=AAAAA")).code for _ in range(7)][4:] == [403, 429, 429]
    for _ in range(58):
        await Visitor(school.url).fetch("join?code=AAAAA")
    assert "Tap your name" in (await Visitor(school.url).fetch(f"join?code={group.code}")).text


async def test_names_are_shown_only_to_those_with_the_code(school):
    group, ana = school.enrol("<b>Ana</b>")
    assert "Ana" not in (await Visitor(school.url).fetch(f"join?pupil={ana.id}")).text
    assert "&lt;b&gt;Ana" in (await Visitor(school.url).fetch(f"join?class={group.id}")).text


async def test_a_class_can_run_with_no_names(school):
    (group,) = school.enrol(nameless=True)
    visitor = Visitor(school.url)
    await visitor.fetch(f"join?class={group.id}")
    for _ in range(2):
        assert "Fox 1" in (await visitor.fetch("join", {})).text
    (fox,) = school.store.people.pupils(group.id)
    assert "Fox 1" in (await visitor.fetch("join?change=1")).text  # A stray tap can be undone.
    assert signed_in(await visitor.fetch("join", {"pupil": fox.id})) == "Fox 1"
    other = Visitor(school.url)
    assert "Fox 1" not in (await other.fetch(f"join?class={group.id}")).text
    assert signed_in(await other.fetch("join", {"pupil": fox.id})) == "Frog 2"
    school.store.people.delete_learner(fox.id)
    assert signed_in(await visitor.fetch("join", {})) == "Panda 3"


async def test_home_profiles_are_not_offered_to_the_class(school):
    profile = school.store.people.add_profile("Homebody", "fox")
    visitor = Visitor(school.url)
    assert "Homebody" not in (await visitor.fetch()).text
    assert (await visitor.fetch("", {"profile": profile})).code == 403


async def test_a_form_from_another_site_is_refused(school):
    group, ana = school.enrol("Ana")
    visitor = Visitor(school.url)
    await visitor.fetch(f"join?class={group.id}")
    form = {"pupil": ana.id, "pictures": " ".join(ana.secret), "_xsrf": ""}
    assert (await visitor.fetch("join", form)).code == 403


@EITHER_KERNEL
@pytest.mark.parametrize("flood", ["size", "rate", "nonsense"])
async def test_messages_past_the_limits_close_that_page_alone(school, flood, address):
    calm, wild = await Visitor(school.url).open(), await Visitor(school.url).open(address)
    with pytest.raises(Dropped):
        if flood == "size":
            wild.tell({"do": "ping", "padding": "x" * limits.MESSAGE_BYTES})
        elif flood == "nonsense":
            wild.socket.write_message(b"\x01" * 12, binary=True)
        else:
            for _ in range(limits.MESSAGES[0] * 5):
                wild.tell({"do": "ping", "serial": wild.view["serial"]} if wild.shared else {})
        await wild.press("roll")
    await calm.play()
    await calm.leave()
    await wild.leave()
