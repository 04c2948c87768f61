"""The manual's Python examples, and those shell examples that need the Python package."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
OUR_PAGES = [ROOT / f"docs/{name}.md" for name in ("cluster", "javascript", "python", "training")]


def blocks(page, fence):
    return re.findall(rf"(?ms)^```{fence}\n(.*?)^```", page.read_text(encoding="utf-8"))


def each_page(fence, pages=PAGES):
    chosen = [page for page in pages if blocks(page, fence)]
    assert chosen
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@each_page("pycon")
def test_sessions_print_what_is_shown(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted and not failed


@each_page("python")
def test_scripts_run(page):
    for block in blocks(page, "python"):
        Path("script.py").write_text(block, encoding="utf-8")
        subprocess.run([sys.executable, "script.py"], check=True, timeout=300)


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
@each_page("sh", OUR_PAGES)
def test_shell_examples_run(page, tmp_path):
    (programs := tmp_path / "bin").mkdir()
    for name, words in ("python", ""), ("kletka", "-m kletka"):
        (programs / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" {words} "$@"\n')
        (programs / name).chmod(0o755)
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    script = "".join(["set -euo pipefail\n", *blocks(page, "sh")])
    subprocess.run(["bash", "-c", script], env=environment, check=True, timeout=300)
