from array import array

from familytable.ui.audio.mixer import Mixer


def test_channels_add_up_to_the_loudest_that_can_be_played_and_then_there_is_silence():
    mixer = Mixer()
    mixer.play("card", array("h", [1, 30_000, -30_000]))
    mixer.play("coin", array("h", [2, 30_000, -30_000, 4, 5]))
    assert list(mixer.take(4)) == [3, 32_767, -32_768, 4]
    assert list(mixer.take(4)) == [5, 0, 0, 0]
    assert mixer.silent_frames == 0
    assert list(mixer.take(4)) == [0, 0, 0, 0]
    assert mixer.silent_frames == 4


def test_a_queued_clip_waits_for_the_last():
    mixer = Mixer()
    mixer.queue("voice", array("h", [1, 2, 3]))
    assert list(mixer.take(2)) == [1, 2]
    mixer.queue("voice", array("h", [4, 5]))
    assert list(mixer.take(4)) == [3, 4, 5, 0]


def test_a_clip_replaces_the_last_on_its_channel_and_a_hush_ends_it():
    mixer = Mixer()
    for _ in range(3):
        mixer.play("coin", array("h", [1, 2, 3]))
    assert list(mixer.take(2)) == [1, 2]
    mixer.hush()
    assert list(mixer.take(2)) == [0, 0]
