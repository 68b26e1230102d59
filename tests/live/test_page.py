"""The page in Chromium and Firefox, behind a proxy that delays and loses answers."""

import signal
import threading
from types import SimpleNamespace

import numpy as np
import pytest
from live.conftest import need
from live.test_web import LEFT, NAME, TOKEN
from selenium.webdriver import ActionChains, Keys

from rigs.browser import DRIVERS, Browser
from rigs.live import Camera, Watching, free_port, until, write_site
from rigs.squares import scene
from rigs.web import Proxy, serving

pytestmark = pytest.mark.slow

RULES = [
    {"name": "left", "object": "square", "zone": LEFT, "cameras": [NAME]},
    {"name": "right", "object": "square", "frames": 6, "ignore": LEFT, "cameras": [NAME]},
]
RULE = "e.innerText.split(' · ')[0]"


@pytest.fixture(scope="module")
def site(tmp_path_factory, finder, rtsp):
    """It has a finished event of each rule."""
    folder, port = tmp_path_factory.mktemp("page"), free_port()
    settings = {"models": {"objects": finder}, "web": {"port": port, "token": TOKEN}}

    def write(camera=NAME, rules=RULES):
        return write_site(folder, cameras={camera: rtsp.url("page")}, rules=rules, **settings)

    with (
        Camera(rtsp, "page", scene((40, 60), (240, 100))) as camera,
        Watching(write(), TOKEN) as watch,
        serving(str(port), handler=Proxy) as proxy,
    ):
        until(lambda: watch.events()[1:])
        camera.image = scene()
        until(lambda: [event["clip"] for event in watch.events()] == ["ready"] * 2)
        ids = {event["rule"]: event["id"] for event in watch.events()}
        yield SimpleNamespace(watch=watch, url=f"{proxy}/cameras/", write=write, ids=ids)


@pytest.fixture(scope="module", params=DRIVERS)
def browser(request):
    need(DRIVERS[request.param])
    with Browser(request.param) as browser:
        yield browser


@pytest.fixture
def meddle(monkeypatch):
    return lambda how: monkeypatch.setattr(Proxy, "meddle", staticmethod(how))


@pytest.fixture
def page(browser, site):
    """Signed in, at a phone's size."""
    browser.resize(390, 740)
    browser.driver.get("about:blank")
    browser.driver.get(site.url)
    if not browser.driver.get_cookies():
        sign_in(browser, TOKEN)
    browser.expect("#health", ["All is well"])
    yield browser
    assert browser.errors == []


def sign_in(page, token):
    page.expect("#gate h2", ["This site needs its token"])
    page.find("#gate input").clear()
    page.find("#gate input").send_keys(token, Keys.ENTER)


def test_it_never_looks_well_without_answers_and_follows_the_settings(page, site, meddle):
    page.expect(".camera:not(.stale) h3", [NAME])
    page.expect(".camera text", ["left", "not right"], "e.textContent")
    site.watch.process.send_signal(signal.SIGSTOP)
    try:
        page.expect("#health", ["No contact"])
        assert (page.read(".good"), page.read(".camera.stale .state")) == ([], ["Unknown"])
        page.driver.execute_script("scrollTo(0, 9999)")
        assert page.read("#problems", "e.getBoundingClientRect().top > 0") == [True]
        page.driver.execute_script("scrollTo(0, 0)")
    finally:
        site.watch.process.send_signal(signal.SIGCONT)
    page.expect("#health", ["All is well"])
    meddle(lambda method, path: None if "frame.jpg" in path or method == "PUT" else 0)
    page.click("#mode [value=home]")
    page.expect("#mode", ["away"], "e.value")
    assert "may not have been set to home" in page.read("#problems")[0]
    page.expect(".camera.stale .state", ["No picture"])
    meddle(lambda method, path: 0)
    page.click("#mode [value=off]")
    page.expect("#health", ["Disarmed"])
    site.watch.web.put("/api/mode", json={"mode": "away"})
    page.expect("#mode", ["away"], "e.value")
    page.expect(".armed", ["Rules now: left, right"])

    site.write("yard", [{"name": "dot", "object": "square", "modes": ["home"]}])
    page.expect(".camera h3", ["yard"])
    page.expect("#health, .armed", ["Disarmed", "No rule applies now"])
    assert page.read("#told")[0].startswith("Alerts go to no one")
    page.driver.refresh()
    page.expect("[name=camera]", [["", "yard", NAME]], "[...e.options].map((o) => o.value)")
    page.click("[name=rule] [value=left]")
    page.expect(".event .what", ["left"], RULE)
    site.write()
    page.expect(".camera h3", [NAME])


def test_a_late_answer_shows_and_marks_no_other_event(page, site, meddle):
    left, right = site.ids["left"], site.ids["right"]
    asked, released, answered = (threading.Event() for _ in range(3))

    def hold_left(method, path):
        if path.endswith(left):
            asked.set()
            released.wait(60)
            answered.set()
        return 0

    meddle(hold_left)
    page.click(f".event[href$='{left}']")
    until(asked.is_set)
    assert page.read("#player :is(video, img, input:enabled)") == []
    page.driver.back()
    page.click(f".event[href$='{right}']")
    page.expect("#player video", [True], "e.currentTime > 0")
    page.driver.execute_script(
        "const title = document.querySelector('#player h2'); window.titles = new Set();"
        "new MutationObserver(() => titles.add(title.innerText)).observe(title, {childList: true})"
    )
    released.set()
    until(answered.is_set)
    meddle(lambda method, path: None if method == "PATCH" else 0.3)
    page.click("[name=keep]:enabled")
    page.expect("#player .bad", ["The mark was not saved: the site cannot be reached."])
    assert page.read("[name=keep]", "e.checked") == [False]
    meddle(lambda method, path: 0.3)
    page.click("[name=keep]:enabled")
    page.expect("[name=keep]:enabled", [True], "e.checked")
    assert page.driver.execute_script("return [...titles]") == []
    (event,) = site.watch.events(keep=True)
    assert event["id"] == right
    site.watch.web.patch(f"/api/events/{right}", json={"keep": False})

    page.driver.refresh()
    page.expect("#player :is(video, img)", [right] * 2, "e.src.split('/').at(-2)")
    assert page.read("#player h2") == [f"Square at {NAME}"]
    assert page.read("#player .quiet")[0].startswith(f"right · score {event['score']:.2f} · ")
    assert page.read("#player button", "e.getBoundingClientRect().right < 390") == [True]
    page.click("#player button")
    page.click("[name=rule] [value=left]")
    page.driver.refresh()
    page.expect(".event .what", ["left"], RULE)
    page.driver.get(f"{site.url}#until=2020-01-01T22:30")
    page.expect("#note", ["No events to show."])


def test_a_drawn_rule_is_pasted_as_it_is_and_shows_on_the_live_view(page, site):
    def tap(*corners):
        place = page.read("#editor svg", "e.getBoundingClientRect().toJSON()")[0]
        for x, y in corners:
            chain = ActionChains(page.driver, duration=0)
            point = place["x"] + x * place["width"], place["y"] + y * place["height"]
            chain.w3c_actions.pointer_action.move_to_location(*map(round, point)).click()
            chain.perform()
        assert page.read("#editor svg", "e.getBoundingClientRect().toJSON()") == [place]

    def paste():
        page.click("[name=copy]")
        page.click("#editor form button")
        assert page.read(".camera .draft", "1") == [1]
        page.driver.execute_script("document.body.append(document.createElement('textarea'))")
        page.find("textarea:last-child").send_keys(Keys.CONTROL, "v")
        pasted = page.read("textarea:last-child", "e.value")[0]
        site.watch.site.write_text(
            site.watch.site.read_text().replace("\nrules:\n", f"\nrules:\n{pasted}")
        )

    page.click(".camera button:enabled")
    page.click("[name=kind] [value=zone]")
    tap((0.25, 0.25), (0.5, 0.25), (0.75, 0.25))
    assert page.read("[name=copy]", "e.disabled") == [True]
    tap((0.5, 0.99))
    assert "The rule “right” goes on as before" in page.read(".advice")[0]
    paste()
    page.expect(".camera text", ["zone-1", "left", "not right"], "e.textContent")
    page.click(".camera button:enabled")
    page.click("[name=kind] [value=line]")
    tap((0.5, 0.01), (0.5, 0.99))
    paste()
    page.expect(".camera text", ["line-1", "zone-1", "left", "not right"], "e.textContent")
    line, zone, *_ = site.watch.web.get("/api/settings").json()["rules"]
    np.testing.assert_allclose(line["line"], [[0.5, 0], [0.5, 1]], atol=0.01)
    np.testing.assert_allclose(zone["zone"][::3], [[0.25, 0.25], [0.5, 1]], atol=0.01)
    assert page.read("html", "e.scrollWidth <= 390") == [True]
    site.write()
    page.expect(".camera text", ["left", "not right"], "e.textContent")


def test_signing_out_and_in(page, site, meddle):
    page.click("#sign-out")
    sign_in(page, "wrong")
    page.expect("#gate p", ["That is not the token."])
    assert page.read(".camera, .event") == []
    meddle(lambda method, path: None)
    sign_in(page, TOKEN)
    page.expect("#gate p", ["It could not be checked: the site cannot be reached."])
    meddle(lambda method, path: 0)
    sign_in(page, TOKEN)
    page.expect("#health", ["All is well"])
