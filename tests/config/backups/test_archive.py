import json
from random import Random
from zipfile import ZipFile

import pytest
from django.core.management import CommandError

from config.backups import archive, schema
from tests.support.releases import RELEASES


def contents(path):
    with archive.checked(path) as backup:
        return backup.secret_key, {table: list(backup.rows(table)) for table in backup.counts}


def test_a_cut_or_altered_file_is_refused_unless_it_still_says_the_same(tmp_path):
    good, rng, path, refused = RELEASES[0].read_bytes(), Random(1), tmp_path / "backup.zip", 0
    expected = contents(RELEASES[0])
    for trial in range(90):
        at = (
            rng.randrange(len(good)) if trial % 2 else len(good) - rng.randrange(1, 3000)
        )  # the index is last
        path.write_bytes(good[:at] if trial < 10 else good[:at] + bytes([good[at] ^ 0x55]) + good[at + 1 :])
        try:
            assert contents(path) == expected
        except CommandError as error:
            assert "is damaged" in str(error)
            refused += 1
    assert refused > 45


@pytest.mark.parametrize(
    ("manifest", "words"),
    [(None, "is damaged"), ([], "is damaged"), ({"format": 1}, "is damaged"), ({"format": 2}, "newer")],
)
def test_another_zip_is_refused(tmp_path, manifest, words):
    with ZipFile(tmp_path / "other.zip", "w") as file:
        file.writestr("photo.jpg" if manifest is None else archive.MANIFEST, json.dumps(manifest))
    with pytest.raises(CommandError, match=words):
        contents(tmp_path / "other.zip")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*nothing\.zip: No such file"):
        contents(tmp_path / "nothing.zip")


def test_a_backup_that_fails_leaves_no_file(tmp_path):
    with pytest.raises(OSError, match="full"), archive.create(tmp_path / "backup.zip") as file:
        file.writestr("half", "of it")
        raise OSError("full")
    assert not list(tmp_path.iterdir())


def test_a_later_release_is_refused_by_name():
    with pytest.raises(CommandError, match=r"newer Mesa Aberta.*matches\.9999_later"):
        schema.known({("matches", "0001_initial"), ("matches", "9999_later")}, "This backup")
