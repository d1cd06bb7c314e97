"""What the commands return."""

import io
import pickle
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import mazeink


def test_a_drawn_seed_holds_for_every_format():
    still = mazeink.render(size=8)
    again = mazeink.render(size=8, seed=still.seed)
    assert still.to_bytes("svg") == again.to_bytes("svg")
    assert np.array_equal(np.asarray(Image.open(io.BytesIO(still.to_bytes())).convert("RGBA")), np.asarray(still))
    book = mazeink.book(count=1, size=4)
    book.save("again.pdf", count=1)
    assert Path("again.pdf").read_bytes() == book.to_bytes()


def test_a_figure_keeps_its_data_as_it_was():
    walls, file = np.eye(3, k=2), Path("level.txt")
    file.write_text("S.#\n..G\n")
    expected = [mazeink.render(board).to_bytes("svg") for board in (walls, file)]
    figures = [mazeink.render(board) for board in (walls, file)]
    walls[1, 1] = 1
    file.unlink()
    assert [figure.to_bytes("svg") for figure in figures] == expected


def test_the_array_of_a_still_is_its_own():
    still = mazeink.render(seed=1, size=3, fit=(60, 40))
    pixels = np.asarray(still)
    assert (pixels.shape, pixels.dtype, still.width, still.height) == ((40, 60, 4), np.uint8, 60, 40)
    pixels[:] = 0
    assert np.asarray(still, dtype=float).max() == 255.0


def test_frames_are_those_that_the_command_writes():
    animation = mazeink.animate(seed=1, size=3, duration=1, fps=4, hold=0.5, cell=8)
    files = animation.save("frames/").written
    assert len(files) == animation.frame_count > 4
    for frame, file in zip(animation.frames(), files, strict=True):
        assert np.array_equal(np.asarray(frame), np.asarray(Image.open(file).convert("RGBA")))
    animation.frame(-1).save("last.png")
    assert not mazeink.diff("last.png", files[-1]).is_different
    assert mazeink.diff(animation.frame(0), files[-1]).findings
    with pytest.raises(IndexError):
        animation.frame(len(files))


def test_an_animation_that_no_gif_can_hold_still_shows():
    shown = mazeink.animate(seed=1, size=2, fps=60, duration=0.1, hold=0, cell=4)._repr_mimebundle_()
    assert "data:image/apng" in shown["text/html"]


def test_figures_can_be_sent_between_processes():
    animation = mazeink.animate(size=3, cell=8)
    for still in [mazeink.render(size=5), animation.frame(9)]:
        assert pickle.loads(pickle.dumps(still)).pixels() == still.pixels()


def test_save_takes_options_for_one_file():
    still = mazeink.render(seed=1, size=3)
    still.save("a.png", scale=2)
    assert Image.open("a.png").width == 2 * still.width
    assert not still.save("a.png", scale=2, check=True).is_different
    assert still.save("a.png", check=True).is_different


def test_with_output_a_call_is_the_command():
    outcome = mazeink.render(seeds=range(1, 3), size=3, output="m/{seed}.png")
    assert outcome.written == [Path("m/1.png"), Path("m/2.png")]
    [finding] = mazeink.render(seeds=(1, 3), size=3, output="m/{seed}.png", check=True).findings
    assert "m/3.png" in finding
    Path("mazeink.toml").write_text('[[figure]]\nseed = 1\nsize = 3\noutput = "a.png"\n')
    assert mazeink.build().written == [Path("a.png")]
