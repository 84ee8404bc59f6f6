import re

import numpy as np
import pytest
from PIL import Image

from sixmax.hosting.server_socket import page_folder
from sixmax_server.network.page_files import read_page_files
from tests.page.sprites import FOLDER, pictures


def single_table_files():
    files = read_page_files(page_folder())
    return {url: file.body for url, file in files.items() if not url.startswith("/tournament/")}


def test_what_a_single_table_loads_is_under_200_kb_before_compression():
    files = single_table_files()
    assert "/main.js" in files
    assert sum(map(len, set(files.values()))) < 200_000


def test_it_names_the_tournaments_files_only_to_fetch_them_on_demand():
    named = re.findall(rb"\S*tournament/[^)\s]*", b"\n".join(single_table_files().values()))
    assert named == [b'import("./tournament/tournament.js"']


@pytest.mark.slow
def test_the_pictures_are_the_windows_art():
    for name, drawn in pictures().items():
        with Image.open(FOLDER / name) as kept:
            pixels = [
                np.asarray(each.convert("RGBA").convert("RGBa"), int) for each in (drawn, kept)
            ]
        assert np.abs(pixels[0] - pixels[1]).mean() < 8, f"{name}: run tests.page.sprites"
