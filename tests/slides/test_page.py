"""The film and the presenting mode, in Chromium, from disk."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from regression_core.dataset import Variable, five_people
from regression_lesson.export import clips, page, video
from regression_lesson.export.steps import list_steps
from tests.synthetic import synthetic_film

CAPTION = "[...film.textTracks[0].activeCues].map(cue => cue.getCueAsHTML().textContent).join()"
# On every painted frame: is the stage covered, and at what time does each clip first appear?
WATCH_THE_STAGE = """() => {
  window.seen = { frames: 0, bare: 0, firstTimes: [] };
  const known = new Set();
  const look = () => {
    const layer = stage.lastElementChild;
    const [still, clip] = ["img", "video"].map((tag) => layer?.querySelector(tag));
    seen.frames += 1;
    seen.bare += !(still?.complete && still.naturalWidth) && !(clip?.readyState >= 2);
    requestAnimationFrame(look);
  };
  look();
  new MutationObserver(() => {
    const clip = stage.querySelector("video");
    if (clip && !known.has(clip)) seen.firstTimes.push(clip.currentTime);
    known.add(clip);
  }).observe(stage, { childList: true });
}"""


def expect_step(tab, index):
    expect(tab.locator("#stage > .layer")).to_have_attribute("data-step", str(index))


def press(tab, key, then_step):
    tab.keyboard.press(key)
    expect_step(tab, then_step)


def finish_clip(tab):
    tab.wait_for_function("stage.querySelector('video').ended")


def box_position(picture):
    grey = np.asarray(picture.convert("L"))
    return np.flatnonzero((grey > 200).any(axis=0)).mean() / picture.width


@pytest.fixture
def presenting(visit, folder):
    tab = visit(folder)
    tab.click("#present")
    expect(tab.locator("#stage")).to_contain_text("A small lesson")
    return tab


def test_the_film_waits_for_a_click_then_shows_captions(visit, film, folder):
    tab = visit(folder)
    assert tab.evaluate("film.paused && !film.autoplay && !document.querySelector('track')")
    tab.get_by_text("The total is RSS = 16.").click()
    tab.wait_for_function(f"!film.paused && {CAPTION} === 'The total is RSS = 16.'")
    assert tab.evaluate("film.textTracks[0].mode") == "showing"
    assert tab.evaluate("film.textTracks[0].cues.length") == len(film.manifest.cues)
    expect(tab.locator("#transcript [aria-current]")).to_have_text("The total is RSS = 16.")
    expect(tab.locator("#chapters [aria-current]")).to_contain_text("Squares")


def test_a_chapter_is_reached_by_keyboard(visit, film, folder):
    tab = visit(folder)
    tab.get_by_text("Skip the transcript").press("Enter")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        tab.keyboard.press(key)
    start = film.manifest.seconds(film.manifest.sections[2].start)
    assert tab.evaluate("film.currentTime") >= start


def test_steps_go_forward_and_back_with_keys_and_clickers(presenting):
    for step, key in enumerate(["ArrowRight", "PageDown", "Space", "ArrowDown"]):
        press(presenting, key, step)
    press(presenting, "PageDown", 3)
    for step, key in [(2, "ArrowLeft"), (1, "PageUp"), (0, "ArrowUp"), (3, "End")]:
        press(presenting, key, step)
    presenting.keyboard.press("Home")
    expect(presenting.locator("#stage")).to_contain_text("A small lesson")


def test_a_step_holds_its_last_frame_and_going_back_shows_that_frame(presenting, film, folder):
    def on_screen():
        return box_position(Image.open(io.BytesIO(presenting.locator("#stage").screenshot())))

    still = box_position(Image.open(folder / list_steps(film)[2].still))
    presenting.select_option("#jump", index=3)
    expect_step(presenting, 2)
    finish_clip(presenting)
    assert on_screen() == pytest.approx(still, abs=0.005)
    press(presenting, "ArrowRight", 3)
    press(presenting, "ArrowLeft", 2)
    assert on_screen() == pytest.approx(still, abs=0.005)


def test_no_step_flashes_black_or_gives_away_its_answer(presenting):
    press(presenting, "End", 3)
    presenting.evaluate(WATCH_THE_STAGE)
    press(presenting, "ArrowLeft", 2)
    press(presenting, "ArrowRight", 3)
    finish_clip(presenting)
    for key in ["ArrowLeft"] * 3 + ["ArrowRight"] * 2:
        presenting.keyboard.press(key)
    expect_step(presenting, 2)
    press(presenting, "ArrowRight", 3)
    seen = presenting.evaluate("seen")
    assert seen["frames"] > 5
    assert seen["bare"] == 0
    assert len(seen["firstTimes"]) >= 3
    assert max(seen["firstTimes"]) < 0.1


def test_the_next_clip_loads_ahead_and_has_a_still_under_it(presenting, film):
    steps = list_steps(film)
    with presenting.expect_request(lambda request: request.url.endswith(steps[2].clip)):
        presenting.select_option("#jump", index=2)
    press(presenting, "ArrowRight", 2)
    expect(presenting.locator("#stage img:has(+ video)")).to_have_attribute("src", steps[1].still)


def test_a_clip_that_will_not_play_gives_way_to_its_still(visit, film, with_data):
    folder, step = with_data(), list_steps(film)[0]
    (folder / step.clip).unlink()
    tab = visit(folder, missing_files=True)
    tab.click("#present")
    press(tab, "ArrowRight", 0)
    expect(tab.get_by_alt_text(step.shows)).to_have_attribute("src", step.still)


def test_notes_blanking_full_screen_and_leaving(presenting):
    press(presenting, "ArrowRight", 0)
    expect(presenting.locator("#notes")).to_be_hidden()
    presenting.click("#show-notes")
    expect(presenting.locator("#notes")).to_be_visible()
    expect(presenting.locator("#notes")).to_contain_text("Each dot misses the line.")
    press(presenting, "Space", 1)
    presenting.keyboard.press(".")
    expect(presenting.locator("#stage > .layer")).to_have_css("opacity", "0")
    presenting.keyboard.press("f")
    presenting.wait_for_function("document.fullscreenElement?.id === 'room'")
    presenting.click("#leave")
    presenting.wait_for_function("!document.fullscreenElement && !presenter.open")
    presenting.click("#present")
    expect_step(presenting, 1)
    expect(presenting.locator("#stage > .layer")).to_have_css("opacity", "1")
    presenting.keyboard.press("Escape")
    expect(presenting.locator("#presenter")).to_be_hidden()


def test_on_a_phone_nothing_overflows_and_taps_present(visit, with_data):
    names = {"x_variable": Variable("x" * 60, "u" * 20), "y_variable": Variable("体重" * 30)}
    tab = visit(with_data(replace(five_people(), **names)), "phone")
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    tops = tab.locator(".masthead nav > *").evaluate_all("all => all.map(each => each.offsetTop)")
    assert len(set(tops)) == 1
    size = tab.viewport_size
    tab.set_viewport_size({"width": 20, "height": 20})
    tab.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    tab.set_viewport_size(size)
    tab.tap("#present")
    for across, step in [(300, 0), (300, 1), (20, 0)]:
        tab.touchscreen.tap(across, 300)
        expect_step(tab, step)


def test_the_page_opens_in_the_films_theme_and_can_change(visit, with_data):
    tab = visit(with_data(theme="light"))
    expect(tab.locator("html")).to_have_css("background-color", "rgb(251, 249, 244)")
    tab.click("#theme")
    expect(tab.locator("html")).to_have_css("background-color", "rgb(16, 20, 28)")
    expect(tab.locator(".dots")).to_have_css("fill", "rgb(98, 184, 245)")
    expect(tab.locator("#room")).to_have_css("background-color", "rgb(251, 249, 244)")


def test_a_label_full_of_markup_stays_text(visit, tmp_path):
    label = '</script><u>R&D</u> "{{y}}" <!-- &lt;'
    data = replace(five_people(), x_variable=Variable(label), rows=label)
    film = synthetic_film(tmp_path, sections={label: [label]}, dataset=data, title=label)
    for exporter in (video, clips, page):
        exporter.export(film, tmp_path)
    tab = visit(tmp_path)
    assert tab.title() == label
    assert tab.evaluate("film.textTracks[0].cues[0].getCueAsHTML().textContent") == label
    for place in ("h1", "#transcript", "#scatter .x-title", "#source"):
        expect(tab.locator(place)).to_contain_text(label)
    tab.click("#present")
    press(tab, "ArrowRight", 0)
    expect(tab.locator("#notes")).to_contain_text(label)
    expect(tab.locator("u")).to_have_count(0)
