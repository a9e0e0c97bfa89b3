"""The Piper voices, and getting one onto this computer."""

import os
from importlib.util import find_spec
from pathlib import Path

NO_VOICE = "none"
# All three were trained on public-domain speech, so a lesson can be published freely.
# The number stretches each to the speed of a teacher.
VOICES = {"en_US-ljspeech-medium": 0.93, "en_US-john-medium": 1.15, "en_GB-cori-high": 1.3}
REPOSITORY = "rhasspy/piper-voices"


class VoiceUnavailable(Exception):
    """The message names the cause and the cure."""


def fetch_voice(name: str) -> tuple[Path, Path]:
    """The model and its settings. Uses the network only if they are not here yet."""
    if not (find_spec("piper") and find_spec("huggingface_hub")):
        raise VoiceUnavailable(
            "The voice is not installed. To install it, run `make install` or "
            '`pip install ".[voice]"` in the project\'s folder.'
        )
    locale, speaker, quality = name.split("-")
    model = f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}.onnx"
    return _fetch(model), _fetch(f"{model}.json")


def _fetch(file: str) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import (
        get_hf_file_metadata,
        hf_hub_download,
        hf_hub_url,
        try_to_load_from_cache,
    )

    if isinstance(cached := try_to_load_from_cache(REPOSITORY, file), str):
        return Path(cached)
    try:
        # Offline this fails at once, where a download would retry aloud for half a minute.
        get_hf_file_metadata(hf_hub_url(REPOSITORY, file), token=False)
        return Path(hf_hub_download(REPOSITORY, file, token=False))
    except Exception as error:  # The hub client passes on those of several network libraries.
        raise VoiceUnavailable(
            f"The voice could not be downloaded from huggingface.co ({type(error).__name__}). "
            "Connect to the internet and render again: it is downloaded only once."
        ) from error
