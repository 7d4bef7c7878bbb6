from fractions import Fraction
from xml.etree.ElementTree import fromstring

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.pictures.charts import Diamonds, bar_chart, data_table, dot_plots

AWKWARD = '<script>"O\'Neil" & Zoë\x00'


def found(svg, name):
    return fromstring(svg).findall(f".//{{*}}{name}")


def words(svg):
    return [element.text for element in found(svg, "text")]


@pytest.mark.parametrize(
    "svg",
    [
        bar_chart([AWKWARD], [1], AWKWARD, [2], AWKWARD, AWKWARD, Diamonds(AWKWARD, AWKWARD)),
        dot_plots({AWKWARD: [1, 2]}, AWKWARD),
    ],
    ids=["bars", "dots"],
)
def test_a_chart_is_a_labelled_picture_and_text_stays_text(svg):
    root = fromstring(svg)
    assert (root.get("role"), root.get("fill")) == ("img", "currentColor")
    assert root.get("viewBox").startswith("0 0 360 ") and root.get("width") is None
    assert root.get("aria-label").startswith(AWKWARD[:-1])
    assert not found(svg, "script") and not any("id" in each.attrib for each in root.iter())


@pytest.mark.parametrize("unit", [1, Fraction(1, 36), 1e-6, 12_345])
def test_bars_and_markers_share_one_scale(unit):
    svg = bar_chart("abc", [unit, 0, 3 * unit], "Rolls", expected=[3 * unit, unit, unit])
    short, tall = found(svg, "rect")
    assert float(tall.get("height")) == pytest.approx(3 * float(short.get("height")), abs=0.05)
    assert 75 < float(tall.get("height")) <= 150
    _key, first, *_ = found(svg, "polygon")
    middle = float(first.get("points").split()[0].split(",")[1])
    assert middle == pytest.approx(float(tall.get("y")), abs=0.1)


def test_the_text_alternative_gives_the_numbers():
    label = fromstring(bar_chart([2, 3], [1, 4], "Rolls", [1.5, 3])).get("aria-label")
    assert label == "Rolls. Bar chart. 2: 1 (expected 1.5); 3: 4 (expected 3)."


def test_crowded_numbers_thin_out_to_round_ones_but_words_all_stay():
    shown = words(bar_chart(range(102, 146), [1] * 44, "Scores"))
    assert [word for word in shown if word and len(word) == 3] == [*map(str, range(105, 146, 5))]
    facts = [f"{n} + {n + 1}" for n in range(20)]
    assert set(facts) <= set(words(bar_chart(facts, [1] * 20, "Facts")))


@pytest.mark.parametrize(
    "labels",
    [
        ["7", "1 + 6", "2 + 5", "3 + 4", "1 + 2 + 4"],
        [f"{day} Sep" for day in range(10, 20)],
        [f"A rather long answer {n}" for n in range(9)],
    ],
    ids=["sums", "dates", "sentences"],
)
def test_crowded_words_stay_whole_and_upright(labels):
    svg = bar_chart(labels, range(len(labels)), "Ours")
    assert not any("transform" in each.attrib for each in fromstring(svg).iter())
    assert all(label in " ".join(filter(None, words(svg))) for label in labels)


def test_flat_bars_share_a_scale_with_their_markers():
    labels = [f"A rather long answer {n}" for n in range(2)]
    svg = bar_chart(labels, [10, 30], "Ours", expected=[30, 10])
    short, long = ({key: float(bar.get(key)) for key in bar.attrib} for bar in found(svg, "rect"))
    assert long["width"] == pytest.approx(3 * short["width"], abs=0.05)
    _key, first, _second = found(svg, "polygon")
    middle = float(first.get("points").split()[1].split(",")[0])
    assert middle == pytest.approx(long["x"] + long["width"], abs=0.1) and middle < 360


def test_no_data_still_draws():
    assert "Nothing yet" in bar_chart([], [], "Rolls")
    assert "Nothing yet" in bar_chart("ab", [0, 0], "Rolls")
    assert "no games yet" in words(dot_plots({"A": []}, "Scores"))


def test_a_dot_for_each_value_on_one_scale():
    svg = dot_plots({"A": [3, 3, 9], "B": {9: 2}}, "Scores")
    across = [dot.get("cx") for dot in found(svg, "circle")]
    assert across == [across[0]] * 2 + [across[2]] * 3 and across[0] != across[2]
    assert {"mean 5.0", "mean 9.0"} <= set(words(svg))


def test_many_values_share_a_dot_and_a_rare_one_still_shows():
    svg = dot_plots({"A": {1: 5_000, 2: 1}}, "Scores")
    assert "● 1,000 games" in svg
    assert [dot.get("fill") for dot in found(svg, "circle")] == [None] * 5 + ["none"]


def test_a_data_table():
    table = fromstring(data_table(["Who", "<b>"], [["<i>", 1200], ["B", None], [0, 2.5]], "A & B"))
    assert [*table.itertext()] == ["A & B", "Who", "<b>", "<i>", "1,200", "B", "–", "0", "2.50"]
    assert [cell.get("scope") for cell in table.iter("th")] == ["col"] * 2 + ["row"] * 3


@pytest.mark.parametrize(
    "draw",
    [
        lambda: bar_chart("ab", [1], ""),
        lambda: bar_chart("a", [1], "", expected=[]),
        lambda: bar_chart("a", [-1], ""),
        lambda: bar_chart("a", [float("nan")], ""),
        lambda: dot_plots({"A": [0, 10**9]}, ""),
    ],
)
def test_refusals(draw):
    with pytest.raises(ShutboxError):
        draw()
