"""Records each line that has no clip in assets/voice. To record one again, delete its clip.

A take is kept only if the recognizer hears its words, among others and alone. With `--check` it
only listens to the clips that there are. Needs `pip install -e .[voice]`.
"""

import random
import sys
from pathlib import Path

import miniaudio

from familytable.ui.assets import FOLDER
from familytable.words import clips
from tools.voice.recognition import Recognizer
from tools.voice.synthesis import Synthesizer

_CLIPS, _TAKES = FOLDER / "voice", 30
_LENGTHS = Path(clips.__file__).with_name("clip_lengths.py")


def main() -> int:
    files = {line: _CLIPS / clips.file_name(line) for line in clips.all_lines()}
    if sys.argv[1:] == ["--check"]:
        return _check({line: file.read_bytes() for line, file in files.items()})
    for unused in set(_CLIPS.glob("*.ogg")) - set(files.values()):
        unused.unlink()
    synthesizer, recognizer = Synthesizer(), Recognizer()
    for take in range(_TAKES):
        missing = [line for line, file in files.items() if not file.exists()]
        random.shuffle(missing)  # In order, a number could be guessed from the one before.
        print(f"{len(missing)} of {len(files)} lines to record", flush=True)
        takes = {line: synthesizer.take(line, again=take > 0) for line in missing}
        for line in recognizer.recognized(dict(takes)):
            if recognizer.recognizes(line, takes[line]):
                files[line].write_bytes(takes.pop(line))
        if not takes:
            _write_lengths(files)
            return 0
    print(f"Not recognized in {_TAKES} takes: {list(takes)}", file=sys.stderr)
    return 1


def _check(recorded: dict[str, bytes]) -> int:
    """One misheard clip can cast doubt on its neighbors, so each in doubt is then heard alone."""
    recognizer, total = Recognizer(), len(recorded)
    mixed = dict(random.sample(list(recorded.items()), total))
    doubted = recorded.keys() - set(recognizer.recognized(mixed))
    missed = [line for line in doubted if not recognizer.recognizes(line, recorded[line])]
    print(f"{total - len(missed)} of {total} clips recognized. Missed: {sorted(missed)}")
    return int(bool(missed))


def _write_lengths(files: dict[str, Path]) -> None:
    rows = "".join(
        f'    "{line}": {miniaudio.vorbis_get_file_info(str(file)).duration:.3f},\n'
        for line, file in sorted(files.items())
    )
    about = "How long each clip of the voice lasts. Written by `python -m tools.voice`."
    _LENGTHS.write_text(f'"""{about}"""\n\nSECONDS = {{\n{rows}}}\n', encoding="utf-8")


if __name__ == "__main__":
    sys.exit(main())
