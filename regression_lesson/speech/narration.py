"""Which takes a lesson needs, and the jobs that make those not yet in the cache."""

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import PackageNotFoundError, version
from itertools import accumulate
from pathlib import Path

import av

from regression_core.errors import InputError, unknown_choice
from regression_lesson.captions import split_captions
from regression_lesson.speech.jobs import ImportRecording, Job, Speak
from regression_lesson.speech.recordings import find_recordings
from regression_lesson.speech.spelling import spell
from regression_lesson.speech.take import read_take
from regression_lesson.speech.topic import Topic
from regression_lesson.speech.voices import NO_VOICE, VOICES, VoiceUnavailable, fetch_voice
from scenes.script.lesson import Beat, Lesson
from scenes.script.pacing import reading_seconds

OWN_VOICE = "recordings"
# A little under what the voices manage, so that an estimate errs on the long side.
_SPOKEN_CHARACTERS_PER_SECOND = 14.5


@dataclass(frozen=True)
class Passage:
    """Captions, and the file of the take that speaks them, if any."""

    captions: tuple[str, ...]
    file: Path | None = None
    shares: tuple[float, ...] = ()  # about how far through the take each later caption starts


@dataclass(frozen=True)
class Narration:
    voice: str | None
    passages: Mapping[str, tuple[Passage, ...]]  # by beat id
    jobs: tuple[Job, ...] = ()

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(each.file for beat in self.passages.values() for each in beat if each.file)


def plan_narration(lesson: Lesson, folder: Path, notify: Callable[[str], None]) -> Narration:
    """A beat is spoken by its recording if it has one, or else by the voice, if there is one."""
    voice = lesson.settings.voice
    if voice.name not in (*VOICES, NO_VOICE):
        raise unknown_choice("voice", voice.name, (*VOICES, NO_VOICE))
    recordings = find_recordings(lesson, voice.recordings, notify) if voice.recordings else {}
    try:
        return _Planner(lesson, folder, voice.name).plan(recordings)
    except VoiceUnavailable as problem:
        unspoken = "Beats with no recording have" if recordings else "This lesson has"
        notify(
            f"{problem} {unspoken} captions but no voice; "
            f"`--voice {NO_VOICE}` asks for that without this notice."
        )
        return _Planner(lesson, folder, NO_VOICE).plan(recordings)


class _Planner:
    def __init__(self, lesson: Lesson, folder: Path, voice: str) -> None:
        self._lesson, self._folder, self._voice = lesson, folder, voice
        self._pace = lesson.settings.voice.pace
        self._jobs: dict[Path, Job] = {}
        self._fetch_voice = cache(fetch_voice)
        self._spell = cache(partial(spell, topic=Topic.of(lesson.dataset)))

    def plan(self, recordings: Mapping[str, Path]) -> Narration:
        passages = {
            beat.id: self._passages(beat, recordings.get(beat.id)) for beat in self._lesson.beats
        }
        voice = OWN_VOICE if recordings else None if self._voice == NO_VOICE else self._voice
        return Narration(voice, passages, tuple(self._jobs.values()))

    def _passages(self, beat: Beat, recording: Path | None) -> tuple[Passage, ...]:
        if recording is None and self._voice == NO_VOICE:
            captions = split_captions(beat.words, self._seconds_to_read)
            return (Passage(captions),) if captions else ()
        captions = split_captions(beat.words, self._seconds_to_say)
        if recording:
            *ends, total = accumulate(len(self._spell(caption)) + 1 for caption in captions)
            return (Passage(captions, self._import(recording), tuple(end / total for end in ends)),)
        # A take per caption: the caption then starts exactly when its speech does.
        return tuple(Passage((caption,), self._speak(caption)) for caption in captions)

    def _seconds_to_read(self, word: str) -> float:
        return reading_seconds(f"{word} ") / self._pace

    def _seconds_to_say(self, word: str) -> float:
        said = word if word.isascii() and word.isalpha() and word.islower() else self._spell(word)
        return (len(said) + 1) / _SPOKEN_CHARACTERS_PER_SECOND / self._pace

    def _speak(self, caption: str) -> Path | None:
        text = self._spell(caption.replace("\n", " "))
        if not text:
            return None
        # A comma keeps the voice up where a sentence carries on into the next caption.
        text = re.sub(r"(?<=\w)$", ",", text)
        stretch = VOICES[self._voice] / self._pace
        file = self._file(self._voice, _piper_version(), stretch, text)
        if read_take(file) is None:
            self._jobs[file] = Speak(file, text, *self._fetch_voice(self._voice), stretch)
        return file

    def _import(self, recording: Path) -> Path:
        try:
            with recording.open("rb") as opened:
                file = self._file(hashlib.file_digest(opened, "sha256").hexdigest())
        except OSError as error:
            raise InputError(
                f"Cannot open {recording} ({error.strerror}). Copy it there again."
            ) from error
        if read_take(file) is None:
            self._jobs[file] = ImportRecording(file, recording)
        return file

    def _file(self, *ingredients: object) -> Path:
        key = repr((_sound_code(), av.__version__, ingredients)).encode("utf-8")
        return self._folder / f"{hashlib.sha256(key).hexdigest()[:32]}.take"


@cache
def _sound_code() -> str:
    """A fingerprint of the code between a take's text and its packets."""
    modules = ("jobs.py", "sound.py", "synthesis.py", "take.py")
    code = b"".join(Path(__file__).with_name(name).read_bytes() for name in modules)
    return hashlib.sha256(code).hexdigest()


@cache
def _piper_version() -> str | None:
    try:
        return version("piper-tts")
    except PackageNotFoundError:
        return None
