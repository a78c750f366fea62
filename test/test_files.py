import os

import pytest

from pento_nlu.files import replacing


def write(path, text):
    with replacing(path) as scratch:
        scratch.write_text(text)


def test_a_write_that_fails_leaves_the_old_file(tmp_path):
    write(path := tmp_path / "corpus.jsonl", "old")
    with pytest.raises(KeyError), replacing(path) as scratch:
        scratch.write_text("half")
        raise KeyError
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(path.name, "old")]


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    write(kept := tmp_path / "kept.yaml", "old")
    kept.chmod(0o600)
    (link := tmp_path / "link.yaml").symlink_to(kept)
    write(link, "new")
    assert (link.is_symlink(), kept.read_text(), kept.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write(pipe, "words")
    assert (os.read(reader, 10), pipe.is_fifo()) == (b"words", True)
    os.close(reader)
