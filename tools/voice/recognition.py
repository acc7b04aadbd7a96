"""Whisper listens to clips, and is not told what they should say."""

import re
from array import array
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

import miniaudio
import numpy as np
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

_MODEL, _RATE = "openai/whisper-base", 16_000
# Whisper takes as long over one word as over 30 seconds, so it hears several clips at a time.
_AT_A_TIME, _PAUSE = 10, np.zeros(_RATE * 7 // 10, np.float32)
_SOUND_ALIKE = {"to": "two", "too": "two", "for": "four", "won": "one", "ate": "eight"}
_SOUND_ALIKE |= {"pear": "pair", "bare": "bear", "hi": "high", "strait": "straight"}
_SOUND_ALIKE |= {"kiddie": "kitty", "kiddy": "kitty", "your": "youre"}


def words(text: str) -> list[str]:
    found = re.findall("[a-z]+", text.lower().replace("'", ""))
    return [_SOUND_ALIKE.get(word, word) for word in found]


def _decoded(file: bytes) -> Any:
    decoded = miniaudio.decode(file, miniaudio.SampleFormat.FLOAT32, 1, _RATE)
    return np.array(decoded.samples, np.float32)


class Recognizer:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        self._processor = WhisperProcessor.from_pretrained(_MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(_MODEL)
        vocabulary = self._processor.tokenizer.get_vocab()
        # So that it spells numbers out.
        self._digits = [n for text, n in vocabulary.items() if re.fullmatch(r"[^<]*\d.*", text)]

    def recognized(self, takes: dict[str, bytes]) -> Iterator[str]:
        """The lines that are heard word for word, with nothing added before or after."""
        for start in range(0, len(takes), _AT_A_TIME):
            lines = list(takes)[start:][:_AT_A_TIME]
            heard = words(text := self._transcribe([_decoded(takes[line]) for line in lines]))
            owners = [line for line in lines for _ in words(line)]
            matcher = SequenceMatcher(None, words(" ".join(lines)), heard, autojunk=False)
            missed = set()
            for change, first, last, _, _ in matcher.get_opcodes():
                if change == "insert":
                    missed.update(owners[max(0, first - 1) : first + 1])
                elif change != "equal":
                    missed.update(owners[first:last])
            if missed:
                print(f"Missed {sorted(missed)} in:{text}", flush=True)
            yield from (line for line in lines if line not in missed)

    def recognizes(self, line: str, take: bytes) -> bool:
        return any(self.recognized({line: take}))

    def heard_in(self, recording: "array[int]", rate: int) -> list[str]:
        """The words of a long recording, which is taken apart at its silences."""
        formats = miniaudio.SampleFormat
        converted = miniaudio.convert_frames(
            formats.SIGNED16, 1, rate, recording.tobytes(), formats.FLOAT32, 1, _RATE
        )
        sound = np.frombuffer(converted, np.float32)
        loud = np.flatnonzero(abs(sound) > 1e-4)
        runs = np.split(loud, np.flatnonzero(np.diff(loud) > _RATE // 8) + 1)
        parts = [sound[run[0] : run[-1]] for run in runs if len(run)]
        batches = (parts[start : start + 6] for start in range(0, len(parts), 6))
        return words(" ".join(map(self._transcribe, batches)))

    def _transcribe(self, sounds: list[Any]) -> str:
        parts = [_PAUSE, *(part for sound in sounds for part in (sound, _PAUSE))]
        sound = self._processor(np.concatenate(parts), sampling_rate=_RATE, return_tensors="pt")
        tokens = self._model.generate(
            sound.input_features,
            language="en",
            max_new_tokens=16 * len(sounds) + 8,
            suppress_tokens=[*self._model.generation_config.suppress_tokens, *self._digits],
        )
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0])
