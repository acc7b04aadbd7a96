"""One take of a line, by Piper, as a Vorbis file."""

import io
import json
import random
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

_MODEL = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_LOUDNESS, _PEAK = 0.13, 0.8  # Of full scale. Coins and cards are mixed in on top.
_SILENCE, _MARGIN = 0.015, 0.04  # Of the peak; and the seconds of it that are kept at each end.


class Synthesizer:
    def __init__(self) -> None:
        repository, file = _MODEL
        config = json.loads(Path(hf_hub_download(repository, f"{file}.json")).read_bytes())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = onnxruntime.InferenceSession(hf_hub_download(repository, file), options)
        self._voice = PiperVoice(session, PiperConfig.from_dict(config))

    def take(self, line: str, again: bool) -> bytes:
        """No two are alike. A first take is slow, for children; a later one may drawl less."""
        rate, pace = self._voice.config.sample_rate, random.uniform(0.85 if again else 1.05, 1.25)
        text = line if line[-1] in ".!?" else f"{line},"  # More is to come, so the voice stays up.
        if again and text[-1] == ".":
            text = text[:-1] + random.choice(".!,")
        sentences = self._voice.synthesize(text, SynthesisConfig(length_scale=pace))
        sound = np.concatenate([each.audio_float_array for each in sentences])
        [loud], margin = np.nonzero(abs(sound) > _SILENCE * abs(sound).max()), int(_MARGIN * rate)
        sound = sound[max(0, loud[0] - margin) : loud[-1] + margin]
        sound *= min(_LOUDNESS / np.sqrt(np.mean(sound**2)), _PEAK / abs(sound).max())
        fade = np.linspace(0, 1, rate // 200)
        sound[: len(fade)] *= fade
        sound[-len(fade) :] *= fade[::-1]
        file = io.BytesIO()
        soundfile.write(file, sound, rate, format="OGG", subtype="VORBIS", compression_level=0.8)
        return file.getvalue()
