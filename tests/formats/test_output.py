import gzip
import os

import pytest

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.output import atomic_file, check_output, write_text


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").write_text("old")
    return tmp_path / "old"


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else(old):
    with pytest.raises(KeyboardInterrupt), atomic_file(old) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert old.read_text() == "old"
    assert list(old.parent.iterdir()) == [old]


def test_writing_keeps_links_and_permissions(old):
    old.chmod(0o600)
    (link := old.with_name("link")).symlink_to(old)
    write_text(link, "né")
    assert link.is_symlink()
    assert old.read_bytes() == "né".encode()
    assert old.stat().st_mode & 0o777 == 0o600


def test_the_name_chooses_compression(tmp_path):
    write_text(tmp_path / "a.gz", "text")
    assert gzip.decompress((tmp_path / "a.gz").read_bytes()) == b"text"


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_an_input_is_refused_under_any_name(old, link):
    link(old, old.with_name("other"))
    with pytest.raises(InputError, match="also an input"):
        check_output(old.with_name("other"), [None, old])


@pytest.mark.parametrize(("path", "why"), [("no/a", "not exist"), (".", "folder"), ("old/a", "")])
def test_an_unwritable_path_is_refused(old, path, why):
    with pytest.raises(InputError, match=f"cannot write.*{why}"):
        check_output(old.parent / path)


def test_checking_changes_nothing(old):
    check_output(old)
    check_output(old.with_name("new"), [old])
    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]
