"""Takes the pictures for `scripts/screenshots`."""

import shutil
import sys
from io import BytesIO
from itertools import accumulate

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.support.browser import BROWSERS

PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 1.5, "has_touch": True}
TABLET = PHONE | {"viewport": {"width": 860, "height": 640}}
READY = ".hand-card[aria-disabled=false], .square > .piece"
GAP, RIM, CORNER = 24, 10, 30


def take(url, site, folder):
    """Saves each picture, and yields its path."""
    executable = next(filter(None, map(shutil.which, BROWSERS)), None) or sys.exit("Chromium is not on PATH.")
    folder.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable)

        def shoot(path, screen, signed_in=True, then=None):
            with browser.new_context(locale="pt-BR", reduced_motion="reduce", **screen) as context:
                if signed_in:
                    context.add_cookies([{"name": "sessionid", "value": site.session, "url": url}])
                page = context.new_page()
                page.goto(url + path, wait_until="networkidle")
                if path.startswith("/m/"):
                    page.wait_for_selector(READY)
                if page.is_visible("#call-close"):  # the live chess match calls from every other page
                    page.tap("#call-close")
                if then:
                    then(page)
                return Image.open(BytesIO(page.screenshot()))

        tables = {game: f"/m/{site.tables[game]}/" for game in ("chess", "draughts", "truco", "uno")}
        yield _save(_side_by_side([shoot(path, PHONE) for path in tables.values()]), folder / "overview.png")
        pages = [shoot("/", PHONE, signed_in=False), shoot("/", PHONE), shoot("/learn/uno/lesson/", PHONE)]
        yield _save(_side_by_side(pages), folder / "pages.png")
        together = [
            shoot(f"/t/{site.tournament}/?tab=standings", PHONE, signed_in=False),
            shoot(f"/clubs/{site.classroom}/lesson/", PHONE, then=_to_the_boards),
            shoot(f"/m/{site.reviewed}/analyse/", TABLET, then=_to_the_blunder),
        ]
        yield _save(_side_by_side(together), folder / "together.png")


def _to_the_boards(page):
    page.eval_on_selector("#here-now", "heading => scrollBy(0, heading.getBoundingClientRect().top - 16)")


def _to_the_blunder(page):
    page.wait_for_selector("[data-summary]")
    for step in ("last", "previous", "previous", "previous"):
        page.tap(f"[data-step={step}]")
    page.wait_for_selector("[data-verdict]")


def _side_by_side(screens):
    *lefts, end = accumulate((screen.width + 2 * RIM + GAP for screen in screens), initial=0)
    sheet = Image.new("RGBA", (end - GAP, screens[0].height + 2 * RIM))
    for left, screen in zip(lefts, screens, strict=True):
        glass = Image.new("1", screen.size)
        ImageDraw.Draw(glass).rounded_rectangle((0, 0, *screen.size), CORNER - RIM, fill=1)
        body = (left, 0, left + screen.width + 2 * RIM - 1, sheet.height - 1)
        ImageDraw.Draw(sheet).rounded_rectangle(body, CORNER, fill="#2b2420")
        sheet.paste(screen, (left + RIM, RIM), glass)
    return sheet


def _save(picture, path):
    """256 colours keep it small. The quick method, which keeps rare colours, bands the felt: so use both."""
    flat = picture.convert("RGB")
    common, rare = flat.quantize(128), flat.quantize(127, Image.Quantize.FASTOCTREE)
    palette = Image.new("P", (1, 1))
    palette.putpalette(common.getpalette()[: 3 * 128] + rare.getpalette()[: 3 * 127])
    small = flat.quantize(palette=palette)
    small.putpalette(palette.getpalette() + [0, 0, 0] * (256 - len(palette.getpalette()) // 3))
    small.paste(255, mask=picture.getchannel("A").point(lambda alpha: 255 - alpha))
    small.save(path, optimize=True, transparency=255)
    return path
