import pytest

from regression_lesson.speech import narration
from regression_lesson.speech.jobs import Speak
from regression_lesson.speech.take import write_take
from tests.synthetic import tone


@pytest.fixture
def humming_voice(monkeypatch, tmp_path):
    """Stands in for Piper: a tone as long as the text would take to say."""

    def hum(job):
        write_take(job.file, tone(len(job.text) * job.stretch / 17), [])

    monkeypatch.setattr(narration, "fetch_voice", lambda name: (tmp_path / name, tmp_path))
    monkeypatch.setattr(Speak, "__call__", hum)
