"""The manual's listings, run in order in one folder."""

import re

import pytest
from conftest import PROJECT


@pytest.mark.parametrize("page", ["data-sets", "python"])
def test_every_listing_runs(run, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HF_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_DATASETS_OFFLINE", "1")
    text = (PROJECT / f"book/src/reference/{page}.md").read_text()
    listings = re.findall(r"```(sh|python)\n(.*?)```", text, re.DOTALL)
    assert any("assert" in listing for _, listing in listings)
    names = {}
    for language, listing in listings:
        if language == "sh":
            run(listing, cwd=tmp_path)
        else:
            exec(listing, names)
