import json
import shutil
from pathlib import Path

import pytest

from tests.campaigns.users import EXAMPLES


@pytest.fixture
def desk(run):
    """Like `run`, in a copy of the examples."""
    shutil.copytree(EXAMPLES, Path(), dirs_exist_ok=True)
    return run


@pytest.fixture
def figures(desk):
    def figures(*arguments, runs=20):
        return json.loads(desk(*arguments, "--runs", runs, "--jobs", 1, "--json"))

    return figures


@pytest.fixture
def file(desk):
    def file(name, text):
        Path(name).write_text(text, "utf-8")
        return name

    return file
