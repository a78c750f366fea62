"""Films `pento-nlu house` and its page in a browser, for the README: python docs/draw_house.py

It needs what draw_demo.py needs, playwright and chromium.
"""

import re
import shutil
from io import BytesIO
from itertools import pairwise
from time import monotonic

from draw_demo import draw, save, stills
from PIL import Image
from playwright.sync_api import sync_playwright

SPEED = 0.15  # so that the browser keeps up
SIDE = 442  # pixels: the terminal's height
# The page is refreshed once for each picture: on its own timer it drops what comes late.
SET_TICK = "props => dash_clientside.set_props('tick', props)"


def main() -> None:
    pictures, times = [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1000, "height": 800})
        for still in stills("house", "--speed", str(SPEED)):
            if page.url == "about:blank":
                if not (found := re.search(r"http\S+", "".join(c.data for c in still[0]))):
                    continue
                page.goto(found[0])
                plot = page.wait_for_selector("#world-graph .nsewdrag").bounding_box()
                page.evaluate(SET_TICK, {"disabled": True})
            with page.expect_response(re.compile("_dash-update")):
                page.evaluate(SET_TICK, {"n_intervals": 1000 + len(pictures)})
            page.wait_for_timeout(200)
            house = Image.open(BytesIO(page.screenshot(clip=plot)))
            house = house.resize((house.width * SIDE // house.height, SIDE), Image.LANCZOS)
            terminal = draw(((), *still[1:]))  # without the address
            picture = Image.new("RGB", (terminal.width + house.width, SIDE))
            picture.paste(terminal)
            picture.paste(house, (terminal.width, 0))
            pictures.append(picture)
            times.append(monotonic() * SPEED)
    save("house.gif", pictures, [*(after - before for before, after in pairwise(times)), 2.0])


if __name__ == "__main__":
    main()
