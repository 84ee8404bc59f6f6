"""`ranks` and `glossary`, which work at any table."""

from sixmax_client.wording.learning import hand_ranks
from sixmax_client.wording.learning.glossary import GLOSSARY, is_term, terms_matching
from sixmax_shared.files.typed_values import shown
from sixmax_shared.view.table_view import TableView


def is_reference(line: str) -> bool:
    return line == "ranks" or line.partition(" ")[0] == "glossary"


def look_up(line: str, view: TableView) -> str:
    return _ranks(view) if line == "ranks" else _glossary(line.partition(" ")[2])


def _ranks(view: TableView) -> str:
    own, lines = hand_ranks.own_category(view), [f"{hand_ranks.TITLE}."]
    for number, rank in enumerate(hand_ranks.HAND_RANKS, 1):
        example, mark = " ".join(map(str, rank.cards)), " You have this." * (rank.category is own)
        lines.append(f"{number}. {rank.name}: {rank.meaning.lower()}. Such as {example}.{mark}")
    return "\n".join([*lines, hand_ranks.ties(view)])


def _glossary(word: str) -> str:
    terms = terms_matching(word)
    if not terms:
        return f"{shown(word)} is not in the glossary. Type glossary for all of it."
    if is_term(word, terms[0]):
        terms = terms[:1]
    return "\n".join(f"{term}: {GLOSSARY[term]}" for term in terms)
