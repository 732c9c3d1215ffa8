import os
import subprocess
import sys

import pytest

from builder.paths import packaged


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the faults are planted in forks")
@pytest.mark.parametrize(
    "fault", ["kill", "first-kill", "interrupt", "no-space", "full-disk", "small-disk", "race"]
)
def test_the_dataset_is_the_old_one_or_the_new_one(fault, tmp_path):
    command = [sys.executable, "-m", "tests.dataset.faults", fault, tmp_path]
    result = subprocess.run(command, cwd=packaged("."), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
