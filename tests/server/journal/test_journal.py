import pytest

from sixmax_server.journal.journal import PAGE, Journal
from sixmax_shared.cards.card import DECK
from sixmax_shared.rules import events as ev

ENTRIES = [ev.Entry(n, n, ev.Shown(0, (DECK[n % 52],))) for n in range(1, 3 * PAGE + 20)]


@pytest.mark.parametrize("since", [0, 1, PAGE - 1, PAGE, 2 * PAGE, 2 * PAGE + 1, len(ENTRIES)])
def test_paging_from_any_number_gives_every_later_entry_once(since):
    journal = Journal()
    for first in range(0, len(ENTRIES), 7):
        journal.commit(ENTRIES[first : first + 7])
    read = []
    while page := journal.after(since + len(read)):
        assert len(page) <= PAGE
        read += page
    assert read == ENTRIES[since:]
    assert len(journal) == len(ENTRIES)
