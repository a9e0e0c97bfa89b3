"""The deck's structure, against what PowerPoint and Keynote are known to need."""

import io
import shutil
from zipfile import ZIP_STORED, ZipFile

import av
import numpy as np
import pytest
from lxml import etree
from PIL import Image
from pptx import Presentation

from regression_lesson.export import clips, deck
from regression_lesson.export.steps import list_steps
from regression_lesson.options import DECKS
from scenes.kit.theme import THEMES
from tests.synthetic import synthetic_film

NAMESPACES = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "p": "http://schemas.openxmlformats.org/presentationml/2006/main",
    "p14": "http://schemas.microsoft.com/office/powerpoint/2010/main",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}
SILENT, NARRATED, STILLS = "lesson.pptx", "lesson-narrated.pptx", "lesson-stills.pptx"


@pytest.fixture(scope="module")
def decks(film, folder, tmp_path_factory):
    output = shutil.copytree(folder, tmp_path_factory.mktemp("decks") / "lesson")
    for kind in DECKS:
        deck.export(film, output, kind)
    return output


def find(element, path):
    return etree.XPath(path, namespaces=NAMESPACES)(element)


def step_slides(path):
    return list(Presentation(path).slides)[1:]


def video_slides(path):
    return [slide for slide in step_slides(path) if find(slide.element, "//a:videoFile")]


def linked(slide, path):
    (link,) = find(slide.element, path)
    return io.BytesIO(slide.part.related_part(link).blob)


def export(folder, **choices):
    film = synthetic_film(folder / "reels", **choices)
    clips.export(film, folder)
    deck.export(film, folder)


def test_only_the_decks_are_left_behind(folder, decks):
    added = {path.name for path in decks.iterdir()} - {path.name for path in folder.iterdir()}
    assert added == {SILENT, NARRATED, STILLS}


@pytest.mark.parametrize("name", [SILENT, NARRATED, STILLS])
def test_a_step_per_slide_with_its_title_alt_text_and_notes(film, decks, name):
    for slide, step in zip(step_slides(decks / name), list_steps(film), strict=True):
        assert slide.shapes.title.text == step.title
        (alt_text,) = find(slide.element, "//p:pic/p:nvPicPr/p:cNvPr/@descr")
        assert all(beat.shows in alt_text for beat in step.beats)
        notes = slide.notes_slide.notes_text_frame.paragraphs
        assert [paragraph.text for paragraph in notes] == [beat.words for beat in step.beats]


def test_it_is_16_by_9_with_nothing_left_of_the_template(decks):
    presentation = Presentation(decks / SILENT)
    width = presentation.slide_width
    assert width * 9 == presentation.slide_height * 16
    assert find(presentation.element, "p:sldSz/@type") == []
    assert presentation.core_properties.last_modified_by == ""
    for slide in presentation.slides:
        title = slide.shapes.title
        assert title.left + title.width / 2 == pytest.approx(width / 2, abs=10)
    with ZipFile(decks / SILENT) as archive:
        listing = " ".join(archive.namelist()).encode() + archive.read("[Content_Types].xml")
    assert b"printerSettings" not in listing


def test_the_notes_master_is_listed_where_keynote_looks(decks):
    presentation = Presentation(decks / SILENT)
    order = [etree.QName(child).localname for child in presentation.element]
    assert order[:4] == ["sldMasterIdLst", "notesMasterIdLst", "sldIdLst", "sldSz"]
    assert order[-1] == "extLst"
    (link,) = find(presentation.element, "p:notesMasterIdLst/p:notesMasterId/@r:id")
    assert "notesMaster" in presentation.part.related_part(link).partname


def test_every_slide_is_in_its_section(decks):
    root = Presentation(decks / SILENT).element
    sections = find(root, "//p14:section")
    assert [(each.get("name"), len(each[0])) for each in sections] == [
        ("Title", 1),
        ("Residuals", 2),
        ("Squares", 1),
        ("Bowl", 1),
    ]
    assert find(root, "//p14:sldId/@id") == find(root, "p:sldIdLst/p:sldId/@id")
    assert len({each.get("id") for each in sections}) == 4


def test_each_video_starts_by_itself_and_holds_its_last_frame(decks):
    slides = video_slides(decks / SILENT)
    assert len(slides) == 3
    for slide in slides:
        (root,) = find(slide.element, "p:timing/p:tnLst/p:par/p:cTn[@nodeType='tmRoot']")
        assert find(root, "p:childTnLst/p:video/p:cMediaNode/p:cTn/@fill") == ["hold"]
        (sequence,) = find(root, "p:childTnLst/p:seq/p:cTn[@nodeType='mainSeq']")
        assert find(sequence, "../p:prevCondLst/p:cond/@evt") == ["onPrev"]
        assert find(sequence, "../p:nextCondLst/p:cond/@evt") == ["onNext"]
        (first,) = find(sequence, "p:childTnLst/p:par/p:cTn")
        assert find(first, "p:stCondLst/p:cond/@delay") == ["indefinite", "0"]
        assert find(first, "p:stCondLst/p:cond[@evt='onBegin']/p:tn/@val") == [sequence.get("id")]
        (call,) = find(first, "p:childTnLst/p:par/p:cTn/p:childTnLst/p:par/p:cTn")
        wanted = {"presetClass": "mediacall", "presetID": "1", "nodeType": "afterEffect"}
        assert dict(call.attrib).items() >= {**wanted, "fill": "hold"}.items()
        assert find(call, "p:childTnLst/p:cmd[@type='call']/@cmd") == ["playFrom(0.0)"]
        with av.open(linked(slide, "//a:videoFile/@r:link")) as clip:
            assert int(find(call, ".//p:cBhvr/p:cTn/@dur")[0]) == pytest.approx(
                clip.duration / 1000, abs=1
            )


def test_nothing_makes_powerpoint_offer_a_repair(decks):
    for slide in video_slides(decks / SILENT):
        assert len(find(slide.element, "//p:timing")) == 1
        for ids in (find(slide.element, "//p:cTn/@id"), find(slide.element, "//p:cNvPr/@id")):
            assert len(ids) == len(set(ids))
        assert find(slide.element, "//@spid") == find(slide.element, "//p:pic//p:cNvPr/@id") * 2
        assert set(find(slide.element, "//@r:*")) <= set(slide.part.rels)
    with ZipFile(decks / SILENT) as archive:
        assert archive.testzip() is None
        assert len(archive.namelist()) == len(set(archive.namelist()))


@pytest.mark.parametrize("name", [SILENT, NARRATED])
def test_the_poster_is_the_clips_first_frame(decks, name):
    for slide in video_slides(decks / name):
        with av.open(linked(slide, "//a:videoFile/@r:link")) as clip:
            first = next(clip.decode(video=0)).to_ndarray(format="rgb24")
        poster = np.asarray(Image.open(linked(slide, "//a:blip/@r:embed")), int)
        assert np.abs(poster - first).max() <= 3


def test_the_video_fills_the_slide_with_no_shape_over_it(decks):
    presentation = Presentation(decks / SILENT)
    for slide in step_slides(decks / SILENT):
        *_, top = slide.shapes
        assert etree.QName(top.element).localname == "pic"
        assert (top.left, top.top) == (0, 0)
        assert (top.width, top.height) == (presentation.slide_width, presentation.slide_height)


@pytest.mark.parametrize("theme", THEMES)
def test_the_background_is_the_videos(tmp_path, theme):
    export(tmp_path, sections={"bowl": ["Go."]}, theme=theme)
    presentation = Presentation(tmp_path / SILENT)
    master = presentation.slide_master.element
    assert all(slide.follow_master_background for slide in presentation.slides)
    (role,) = find(master, "//p:bg//a:schemeClr/@val")
    (slot,) = find(master, f"p:clrMap/@{role}")
    with ZipFile(tmp_path / SILENT) as archive:
        colours = etree.fromstring(archive.read("ppt/theme/theme1.xml"))
    assert find(colours, f"//a:{slot}/a:srgbClr/@val") == [THEMES[theme].background[1:]]


@pytest.mark.parametrize(
    ("name", "tracks"),
    [(SILENT, [["video"]] * 3), (NARRATED, [["video", "audio"]] * 4), (STILLS, [])],
)
def test_videos_are_embedded_only_where_there_is_something_to_play(decks, name, tracks):
    found = []
    for slide in video_slides(decks / name):
        with av.open(linked(slide, "//p14:media/@r:embed")) as clip:
            found.append([stream.type for stream in clip.streams])
    assert found == tracks


def test_the_stills_deck_shows_each_steps_last_frame(film, decks):
    pictures = [linked(slide, "//a:blip/@r:embed").read() for slide in step_slides(decks / STILLS)]
    assert pictures == [(decks / step.still).read_bytes() for step in list_steps(film)]


def test_media_are_not_compressed_again(decks):
    with ZipFile(decks / SILENT) as archive:
        media = [entry for entry in archive.infolist() if "/media/" in entry.filename]
    assert {entry.compress_type for entry in media} == {ZIP_STORED}


@pytest.mark.parametrize(("safe_height", "videos"), [(179, [25, 10]), (180, [])])
def test_a_large_deck_of_many_videos_also_comes_in_parts(
    tmp_path, monkeypatch, safe_height, videos
):
    monkeypatch.setattr(deck, "SAFE_HEIGHT", safe_height)
    export(tmp_path, sections={f"section-{number}": ["Go."] * 10 for number in range(7)})
    assert len(video_slides(tmp_path / SILENT)) == 35
    assert [len(video_slides(path)) for path in sorted(tmp_path.glob("*-part-*"))] == videos


def test_labels_stay_text(tmp_path):
    label = 'R&D <spend> "$1" {{y}} 体重'
    export(tmp_path, sections={label: [f"{label}\x07."]}, title=label * 20)
    presentation = Presentation(tmp_path / SILENT)
    opening, slide = presentation.slides
    assert opening.shapes.title.text == label * 20
    assert slide.shapes.title.text == f"Step 1 of {label}"
    assert slide.notes_slide.notes_text_frame.text == f"{label} ."
    assert label in find(slide.element, "//@descr")[0]
    assert find(presentation.element, "//p14:section/@name")[1] == label.capitalize()
