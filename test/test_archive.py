import json
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pento_nlu import archive
from pento_nlu.archive import read_archive, write_archive
from pento_nlu.errors import InputError

HEADER = {"words": ["grün", "rot"], "after": {"z": 1, "a": 2.5}}
ARRAYS = {
    "weights": np.arange(6.0).reshape(2, 3).T,
    "big-endian": np.array([1, 2], ">i4"),
    "empty": np.zeros((0, 3), bool),
}


@pytest.fixture
def path(tmp_path):
    write_archive(tmp_path / "a.model", "model", 2, HEADER, ARRAYS)
    return tmp_path / "a.model"


def forge(path, layout, content=b"", header="{}", method=ZIP_DEFLATED):
    arrays = json.dumps({"a": layout})
    with ZipFile(path, "w", method) as file:
        file.writestr(
            "manifest.json", f'{{"kind":"model","version":2,"arrays":{arrays},"header":{header}}}'
        )
        file.writestr("arrays/a", content)


def test_header_and_arrays_come_back_in_their_order(path):
    header, arrays = read_archive(path, "model", 2)
    assert json.dumps(header) == json.dumps(HEADER)
    assert arrays.keys() == ARRAYS.keys()
    assert all(np.array_equal(arrays[name], ARRAYS[name]) for name in ARRAYS)


def test_same_content_gives_the_same_bytes(path, tmp_path):
    write_archive(tmp_path / "b", "model", 2, HEADER, dict(reversed(ARRAYS.items())))
    assert (tmp_path / "b").read_bytes() == path.read_bytes()
    with ZipFile(path) as file:
        assert {member.date_time[0] for member in file.infolist()} == {1980}


def test_failed_write_keeps_the_old_file(path):
    before = path.read_bytes()
    with pytest.raises(ValueError, match="finite"):
        write_archive(path, "model", 2, {}, {"a": np.array([np.nan])})
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("kind", "version", "message"),
    [
        ("parser", 2, "a parser file is needed, but this holds a 'model'"),
        ("model", 1, "upgrade pento_nlu"),
        ("model", 3, "train the model again"),
    ],
)
def test_other_kinds_and_versions_name_the_way_out(path, kind, version, message):
    with pytest.raises(InputError, match=f"a.model: .*{message}"):
        read_archive(path, kind, version)


def test_missing_foreign_and_cut_files_are_told_apart(path):
    with pytest.raises(InputError, match="No such file"):
        read_archive(path.with_name("b"), "model", 2)
    for content in (b"words", path.read_bytes()[:-30]):
        path.write_bytes(content)
        with pytest.raises(InputError, match="not a pento_nlu model file"):
            read_archive(path, "model", 2)


@pytest.mark.parametrize(
    "forgery",
    [
        {"layout": {"dtype": "|O", "shape": [1]}, "content": bytes(8)},
        {"layout": {"dtype": "<f8", "shape": [10**6, 10**6]}, "content": bytes(8)},
        {"layout": {"dtype": "<f8", "shape": [0, 10**15]}},
        {"layout": {"dtype": "<f8", "shape": [1]}, "content": np.array([np.nan]).tobytes()},
        {"layout": {"dtype": "<f8", "shape": [0]}, "header": '{"a": 1e999}'},
        {"layout": {"dtype": "<f8", "shape": [0]}, "header": '{"a": NaN}'},
        {"layout": {"dtype": "<f8", "shape": [0]}, "header": "[" * 100_000},
        {"layout": {"dtype": "<f8", "shape": [0]}, "method": ZIP_BZIP2},
    ],
)
def test_forged_files_are_refused(path, forgery):
    forge(path, **forgery)
    with pytest.raises(InputError, match="damaged"):
        read_archive(path, "model", 2)


def test_file_that_unpacks_past_the_limit_is_refused(path, monkeypatch):
    monkeypatch.setattr(archive, "MAX_FILE_BYTES", 1 << 20)
    forge(path, {"dtype": "|u1", "shape": [2 << 20]}, bytes(2 << 20))
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_archive(path, "model", 2)


def test_changed_byte_is_refused_or_changes_nothing(path):
    intact = path.read_bytes()

    @settings(derandomize=True, max_examples=300, deadline=None)
    @given(st.integers(0, len(intact) - 1), st.integers(0, 255))
    def check(place, byte):
        path.write_bytes(intact[:place] + bytes([byte]) + intact[place + 1 :])
        try:
            header, arrays = read_archive(path, "model", 2)
        except InputError:
            return
        assert header == HEADER
        assert all(np.array_equal(arrays[name], ARRAYS[name]) for name in ARRAYS)

    check()
