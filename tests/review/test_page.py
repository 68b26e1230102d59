"""The page in Chromium and Firefox, behind a proxy that delays and loses answers."""

# ruff: noqa: F811

import csv
import threading
from contextlib import ExitStack

import pytest
from live.test_page import browser, meddle  # noqa: F401
from review.conftest import FRAMES, true_box
from selenium.webdriver import ActionChains, Keys

from rigs.labelling import Labelling, User
from rigs.live import until
from rigs.squares import HEIGHT, WIDTH
from rigs.web import Proxy, serving

pytestmark = pytest.mark.slow

DESKTOP, PHONE = (1280, 800), (390, 740)


@pytest.fixture
def visit(browser, out):
    """Start the command, and open its page at a size."""

    def visit(source, size, *options):
        command = stack.enter_context(Labelling(source, "--out", out, *options))
        proxy = stack.enter_context(serving(command.port, handler=Proxy))
        browser.resize(*size)
        browser.driver.get(f"{proxy}/cameras/")
        return command

    with ExitStack() as stack:
        yield visit
        assert browser.read("html", "e.scrollWidth <= e.clientWidth") == [True]
        browser.driver.get("about:blank")
    assert browser.errors == []


def is_at(page, score):
    """The card of that score is chosen, and its video is open."""
    page.expect("#cards [aria-current=true] .score", [score])
    page.expect("[data-key=a]", [False], "e.disabled")


def settle(page):
    page.expect("#saved", ["Saved"])
    page.expect("video", [True], "!e.seeking && e.readyState > 1")


def drag(page, selector, start, end):
    """Between two places, in pixels from the element's centre."""
    element = page.find(selector)
    page.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
    chain = ActionChains(page.driver, 50).move_to_element_with_offset(element, *map(round, start))
    chain.click_and_hold().move_to_element_with_offset(
        element, *map(round, end)
    ).release().perform()


def drag_on_video(page, x1, y1, x2, y2):
    [[width, height]] = page.read(".overlay", "[e.clientWidth, e.clientHeight]")
    scale = min(width / WIDTH, height / HEIGHT)
    ends = (((x - WIDTH / 2) * scale, (y - HEIGHT / 2) * scale) for x, y in [(x1, y1), (x2, y2)])
    drag(page, ".overlay", *ends)


def rows(table):
    return list(csv.DictReader(table.read_text().splitlines()))


def verdicts(command):
    return {m["score"]: (m["label"], m["state"]) for m in User(command.url).marks()}


def test_keys_run_ahead_of_slow_and_lost_answers_and_a_kill(browser, visit, results, meddle):
    page, command, answering = browser, visit(results, DESKTOP), threading.Event()
    is_at(page, "0.40")
    page.expect("#cards img", [True] * 3, "e.naturalWidth > 0")
    meddle(lambda method, path: 0 if method == "GET" or answering.wait(60) else None)
    page.press("x")
    is_at(page, "0.60")
    page.press("1")
    is_at(page, "0.90")
    page.expect("#tabs b", ["1", "1", "1"])
    page.expect("#saved", ["Saving…"])
    answering.set()
    settle(page)
    judged = {0.4: ("square", "rejected"), 0.6: ("square", "accepted")}
    assert verdicts(command) == judged | {0.9: ("square", "open")}

    command.stop()
    page.press("a")
    page.expect("#saved", ["1 not saved"])
    assert "Not saved yet" in page.read("#problem")[0]
    command.start()
    page.expect("#saved", ["Saved"])
    assert verdicts(command) == judged | {0.9: ("square", "accepted")}
    page.expect("#advice", ["Watch it, draw a box on what is missed, and check it below."])

    # An undo whose answer comes late holds back a verdict on whatever was chosen before it.
    answering.clear()
    page.press("zzx")
    answering.set()
    is_at(page, "0.60")
    settle(page)
    page.expect("#cards .tag", ["cat", "square"])
    page.driver.refresh()
    page.expect("#tabs b", ["2", "0", "1"])


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_a_plain_video_is_labelled_by_hand(browser, visit, results, out, size):
    page, name = browser, "<b>box</b>"
    visit(results / "door.mp4", size)
    page.expect("[data-key=i]", [False], "e.disabled")
    page.press(Keys.RIGHT)
    settle(page)
    drag_on_video(page, *true_box(10))
    page.expect("#naming h2", ["What is in the box?"])
    page.press(name, Keys.ENTER)
    page.expect("#cards .tag", [name])
    settle(page)

    def box_at(frame):
        [row] = (r for r in rows(out / "boxes.csv") if r["track"] and r["frame"] == str(frame))
        return [float(row["x"]), float(row["y"])]

    for frame in 0, FRAMES - 1:
        assert box_at(frame) == pytest.approx(true_box(frame)[:2], abs=3)
    page.press(Keys.RIGHT)
    settle(page)
    x, y = (side + 16 for side in true_box(20)[:2])
    drag_on_video(page, x, y, x, y + 10)
    until(lambda: box_at(20)[1] == pytest.approx(true_box(20)[1] + 10, abs=3))

    page.click("[data-key=i]")
    page.press(Keys.RIGHT)
    page.click("[data-key=o]")
    page.click("[data-key=n]")
    page.press("slide", Keys.ENTER)
    page.expect("#cards .tag", [name, "slide"])
    settle(page)
    # The third lane is the new activity's.
    [width] = page.read(".plot", "e.clientWidth")
    drag(page, ".plot", (-0.44 * width, 48), (-0.26 * width, 48))
    page.expect("#cards .tag", [name, "slide", "slide"])
    page.click("[data-key=c]")
    page.expect("#facts", ["1 video, 4.0 s checked"])
    spans = [(row["label"], row["start"], row["end"]) for row in rows(out / "segments.csv")]
    assert spans == [("slide", "0.2", "1"), ("slide", "2", "3.1")]
    assert not any(row["masked"] for row in rows(out / "boxes.csv"))


def test_it_asks_for_its_token_and_says_why_an_action_is_refused(browser, visit, results):
    page = browser
    visit(results, PHONE, "--token", "sesame")
    page.expect("#saved", ["Signed out"])
    page.find("#gate input").send_keys("sesame", Keys.ENTER)
    is_at(page, "0.40")
    page.click(".controls button")
    page.press(Keys.LEFT, Keys.LEFT, "]")
    page.expect("#problem", ["Not done: it must start before it ends, and within the video."])
