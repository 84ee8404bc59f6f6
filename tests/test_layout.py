from collections import Counter

from tests.helpers.paths import ROOT

MOST_MODULES = 20


def test_no_folder_of_the_source_has_more_than_twenty_modules():
    modules = [path for path in ROOT.glob("*/sixmax*/**/*.py") if path.stem != "__init__"]
    [(fullest, count)] = Counter(path.parent for path in modules).most_common(1)
    assert count <= MOST_MODULES, fullest
