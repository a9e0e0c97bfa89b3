"""Everything a teacher can set in `lesson.toml`."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from scenes.script.contents import SECTION_IDS


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class VoiceSettings(Table):
    name: str = "en_US-ljspeech-medium"
    pace: float = 1.0
    recordings: Path | None = None


class Settings(Table):
    format: Literal[1] = 1
    title: str = ""
    sections: tuple[str, ...] = SECTION_IDS
    notation: str = "βx + α"
    sums: str = "RSS/TSS"
    theme: str = "dark"
    voice: VoiceSettings = VoiceSettings()
    words: dict[str, str] = {}
