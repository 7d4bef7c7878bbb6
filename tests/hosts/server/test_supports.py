"""What the server says of a pupil's supports and age, and to whom."""

from shutbox_edu.engine.supports import Supports
from tests.harness.client import Visitor
from tests.harness.home_page import home_view

SOME = Supports(aloud=True, large=True, switches=2)


async def test_only_the_pupils_own_page_changes_with_their_supports(school):
    group, ada, ben = school.enrol("Ada", "Ben")
    own, classmate = [await Visitor(school.url).join(group, each) for each in (ada, ben)]
    teacher, stranger = Visitor(school.url), Visitor(school.url)
    await teacher.fetch(school.server.teacher_url, follow=False)

    async def seen_by_others():
        pages = [
            await teacher.fetch(f"teacher/export/{group.id}"),
            await teacher.fetch(f"teacher/print/cards/{group.id}"),
            await teacher.fetch(f"teacher/print/reports/{group.id}"),
            await stranger.fetch(f"join?class={group.id}"),
        ]
        assert all(page.code == 200 and "Ada" in page.text for page in pages)
        return [page.text for page in pages], home_view(await classmate.fetch()) | {"xsrf": ""}

    before = await seen_by_others()
    school.store.people.set_supports(ada.id, SOME)
    assert home_view(await own.fetch())["supports"] == vars(SOME)
    assert await seen_by_others() == before


async def test_add_me_takes_an_age_or_says_what_is_wrong_with_it(serve):
    child, form = Visitor(serve().url), {"profile": "new", "name": "Kim", "picture": "koala"}
    await child.fetch()
    for odd in ("3", "five", "²", "9" * 5000):
        view = home_view(await child.fetch("", form | {"age": odd}))
        assert "4 to 18" in view["problem"] and not view["profiles"]
    assert home_view(await child.fetch("", form | {"age": "5"}))["age"] == 5
