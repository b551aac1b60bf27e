"""`zero-year check`."""

import json
import os
import subprocess
import sys

from tests.zone.staging import shipped_content


def test_check_counts_the_content_as_json(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "zero_year", "check", "--json"],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"ZERO_YEAR_SAVES": str(tmp_path)},
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    counts, content = json.loads(done.stdout)["counts"]["zone"], shipped_content()
    for table in (
        "creatures",
        "mutations",
        "artifacts",
        "scrap",
        "landmarks",
        "roles",
        "goals",
        "spots",
    ):
        assert counts[table] == len(getattr(content, table))
    assert counts["scenes"] == sum(scene.when != "landmark" for scene in content.scenes.values())
