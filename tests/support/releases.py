"""The release databases: backups of small sites with a little of everything."""

from pathlib import Path

RELEASES = sorted((Path(__file__).parents[1] / "releases").glob("*.zip"))


def play_on(site, release):
    """Checks a site that was restored from a release, and returns how many running matches it finished."""
    record = str(release.with_suffix(".json"))
    return int(site.python(f"from tests.releases.upgrade import check; check({record!r})").split()[-1])
