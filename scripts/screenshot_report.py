"""Make docs/report.png from the English corpus. Needs chromium on PATH.

python scripts/screenshot_report.py
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from linguistica_mdl import learn

ROOT = Path(__file__).parent.parent
SIZE = {"width": 1100, "height": 900}


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("there is no chromium on PATH")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = Path(folder, "english.html")
        learn(ROOT / "corpora" / "english.tsv").report(report, "English")
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport=SIZE)
        page.goto(report.as_uri())
        page.locator(".template").wait_for()
        page.screenshot(path=ROOT / "docs" / "report.png")


if __name__ == "__main__":
    main()
