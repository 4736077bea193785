import re
import subprocess

import pytest

from config import cli
from tests.support.server import MANAGE, clean_environment


@pytest.mark.slow
def test_a_new_site_gets_sentences_and_then_an_administrator(tmp_path):
    env = clean_environment(MESA_DATA_DIR=str(tmp_path), DJANGO_SUPERUSER_PASSWORD="uma-senha-longa")

    def mesa(*arguments):
        done = subprocess.run([*MANAGE, *arguments], env=env, capture_output=True, text=True)
        return done.returncode, done.stderr

    assert mesa("backup", tmp_path) == (
        1,
        "There is no site here to back up. Check MESA_DATA_DIR and DATABASE_URL.\n",
    )
    assert mesa("createsuperuser", "--noinput", "--username", "prof") == (0, "")


def test_the_version_is_ours(capsys):
    cli.run("mesa", "--version")
    assert re.fullmatch(r"Mesa Aberta \d+\.\d+\.\d+\n", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (PermissionError(13, "Permission denied", "/data/secret_key"), "You may not use /data/secret_key. "),
        (
            cli.OperationalError("no such table: a\nDETAIL: a row"),
            "Cannot use the database: no such table: a. ",
        ),
    ],
)
def test_what_an_operator_can_mend_gets_no_traceback(error, said, monkeypatch, capsys):
    def fail(*_arguments):
        raise error

    monkeypatch.setattr(cli, "run", fail)
    with pytest.raises(SystemExit, match="1"):
        cli.main()
    assert capsys.readouterr().err.startswith(said)
