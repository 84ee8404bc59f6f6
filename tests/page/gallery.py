"""Takes a picture of every screen at every size: `python -m tests.page.gallery FOLDER [GAME]`."""

import asyncio
import sys
from pathlib import Path

from tests.page.browser import PHONE, Phones, chromium
from tests.page.screens import SCREENS

SIZES = [PHONE, (375, 553), (390, 844), (640, 360), (844, 390), (768, 1024), (1920, 1080)]


def sizes_for(name):
    if name.startswith("tv"):
        return [(1920, 1080)]
    if name.startswith("field") and name != "field-turn":
        return [PHONE, (640, 360), (1920, 1080)]
    return [PHONE] if name.startswith("dragging") else SIZES


async def main(folder, only=None):
    async with chromium() as browser:
        for screens in (each for each in SCREENS if only in (None, each.__name__)):
            async for name, phone in screens(phones := Phones(browser)):
                for width, height in sizes_for(name):
                    await phone.resize(width, height)
                    await phone.page.screenshot(path=Path(folder, f"{width}x{height}-{name}.png"))
                await phone.resize(*PHONE)
            await phones.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
