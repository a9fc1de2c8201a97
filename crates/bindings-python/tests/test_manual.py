"""The samples of the manual, and the worked example."""

import re
import subprocess
import sys

import pytest


@pytest.mark.parametrize("page", ["docs/python.md", "crates/bindings-python/README.md"])
def test_the_samples_run(repository, page, tmp_path):
    samples = re.findall(r"```python\n(.*?)```", (repository / page).read_text(), re.DOTALL)
    assert samples
    for sample in samples:
        subprocess.check_output([sys.executable, "-c", sample], cwd=tmp_path)


def test_the_example_learns_to_beat_random_play(repository):
    example = repository / "examples/python/train_policy.py"
    arguments = ["--updates", "300", "--games", "100"]
    output = subprocess.check_output([sys.executable, example, *arguments], text=True)
    assert float(re.search(r"against random: ([\d.]+)%", output)[1]) > 65
    assert "against easy: " in output
