"""The work of making one take. A job pickles, and any worker can run it."""

from dataclasses import dataclass
from pathlib import Path

from regression_core.errors import InputError
from regression_lesson.speech import sound
from regression_lesson.speech.take import Samples, write_take


@dataclass(frozen=True)
class Speak:
    file: Path
    text: str
    model: Path
    settings: Path
    stretch: float

    @property
    def cost(self) -> float:
        """CPU seconds, roughly."""
        return len(self.text) * self.stretch * (0.035 if "high" in self.model.name else 0.007)

    def __call__(self) -> None:
        try:
            from regression_lesson.speech.synthesis import synthesise
        except ImportError as error:
            raise InputError(
                f"The voice is installed but does not load ({error}). Reinstall piper-tts and "
                "onnxruntime, or render with `--voice none`."
            ) from error
        _finish(self.file, synthesise(self.text, self.model, self.settings, self.stretch))


@dataclass(frozen=True)
class ImportRecording:
    file: Path
    recording: Path
    cost = 0.1

    def __call__(self) -> None:
        _finish(self.file, sound.read_recording(self.recording))


Job = Speak | ImportRecording


def _finish(file: Path, samples: Samples) -> None:
    speech = sound.level(sound.trim(samples))
    write_take(file, speech, sound.phrase_starts(speech))
