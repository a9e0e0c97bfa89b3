"""Text to samples, through Piper. Only a worker imports this."""

import json
import os
from functools import cache
from pathlib import Path

import numpy as np

from regression_core.errors import InputError
from regression_lesson.speech.sound import resample
from regression_lesson.speech.take import Samples

# ONNX Runtime reports to its makers unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

onnxruntime.disable_telemetry_events()

# Piper rounds the length of each sound up, so this much of its speech does not stretch.
_FIXED_SHARE = 0.18


def synthesise(text: str, model: Path, settings: Path, stretch: float) -> Samples:
    voice = _load(model, settings)
    length_scale = (stretch - _FIXED_SHARE) / (1 - _FIXED_SHARE)
    # With no noise, the same text always gives the same samples.
    delivery = SynthesisConfig(length_scale=length_scale, noise_scale=0, noise_w_scale=0)
    # Piper would speak each part that it takes for a sentence alone, with no pause between.
    phonemes = [each for part in voice.phonemize(text) for each in (*part, " ")][:-1]
    samples = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), delivery)
    return resample(np.asarray(samples, np.float32), voice.config.sample_rate)


@cache
def _load(model: Path, settings: Path) -> PiperVoice:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1  # there is a worker per core
    # Further optimising only slows loading, and planning memory only uses more of it.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.enable_mem_pattern = False
    try:
        session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        config = PiperConfig.from_dict(json.loads(settings.read_text(encoding="utf-8")))
    except Exception as error:  # ONNX Runtime's errors have no other common base.
        raise InputError(
            f"The voice in {model.parent} is damaged. Delete {model.parents[6]} and render "
            "again to download it afresh."
        ) from error
    return PiperVoice(session, config)
