"""Common column headings. They only break ties: a header is found by its shape, in any language."""

import re

_WORD = re.compile(
    r"(word ?|surface ?)?(forms?)?|words?|word ?list|tokens?|types?|terms?|items?|entry|headword"
    r"|wort(form)?|mots?|forme|palabras?|palavras?|parol[ae]|forma|woord|ord|sana|sõna|szó|kelime"
    r"|sözcük|slovo|słowo|wyraz|cuvânt|kata|neno|từ|слово|словоформа|λέξη|სიტყვა|كلمة|الكلمة|واژه"
    r"|מילה|शब्द|คำ|単語|词|词语|詞|단어"
)
_COUNT = re.compile(
    r"(raw |abs\w*\.? |word |token )?(counts?|fre[qck]\w*\.?|fréq\w*)|n|f|tokens|occurrences?"
    r"|total|anzahl|häufigkeit|aantal|antal|määrä|sıklık|četnost|liczba|частота|количество"
)
_NOT_A_COUNT = re.compile(
    r"(\w+ )?(id|no\.?|nr\.?)|#|№|index|unnamed: 0|ran[gk]o?|sıra|ранг|row|line|page|year"
    r"|len(gth)?|syllables|tone|class|person"
)
_TOTAL = re.compile(r"(grand )?total[es]?|sum(me|a|ma)?|gesamt|totaal|toplam|yhteensä|итого|всего")


def names_words(cell: str) -> bool:
    return _matches(_WORD, cell)


def names_counts(cell: str) -> bool:
    return _matches(_COUNT, cell)


def names_other_numbers(cell: str) -> bool:
    return _matches(_NOT_A_COUNT, cell)


def names_total(cell: str) -> bool:
    return _matches(_TOTAL, cell)


def _matches(headings: re.Pattern[str], cell: str) -> bool:
    plain = cell.lower().replace("_", " ").strip(" :")
    return bool(plain and headings.fullmatch(plain))
