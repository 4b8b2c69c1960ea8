import pytest

from core.document.playback import Playback

FRAME = 1 / 60


def played(end, pace=None):
    """The position at each frame."""
    playback, positions = Playback(playing=True, pace=pace), []
    while playback.playing:
        playback = playback.after(FRAME, end)
        positions.append(playback.position)
    return positions


@pytest.mark.parametrize("end", [25, 943, 10**6, 10**9, 10**15])
def test_the_automatic_pace_shows_the_first_steps_singly_and_ends_in_about_ten_seconds(end):
    positions = played(end)
    assert positions[59] == pytest.approx(2)
    assert len(positions) * FRAME == pytest.approx(10, abs=0.3)
    assert positions == sorted(positions) and positions[-1] == end


def test_a_short_run_is_not_stretched():
    assert len(played(4)) * FRAME == pytest.approx(2, abs=0.05)


def test_a_fixed_pace_is_kept():
    assert len(played(100, pace=20)) * FRAME == pytest.approx(5, abs=0.05)


def test_playing_waits_at_an_end_that_is_not_known_yet():
    waiting = Playback(playing=True, pace=1000).after(1, 16, end_is_known=False)
    assert (waiting.step, waiting.playing) == (16, True)


def test_a_pause_finishes_the_step_under_way():
    paused = Playback(playing=True).after(0.2, 100).paused()
    assert paused.after(1, 100).position == 1


def test_quick_presses_all_count_and_stop_at_the_ends():
    playback = Playback().nudged(1, 2).after(FRAME, 2).nudged(1, 2).nudged(1, 2)
    assert playback.after(5, 2).position == 2
    assert Playback().nudged(-1, 2).after(5, 2).position == 0
