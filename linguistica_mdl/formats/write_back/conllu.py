"""Add `MSeg` to the words of a CoNLL-U file that have none."""

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.documents.conllu import TokenLine, token_lines
from linguistica_mdl.formats.write_back.additions import Additions
from linguistica_mdl.lexicon.letters import HYPHENS


def with_morphemes(file: Additions) -> str:
    lines = list(token_lines(file.text()))
    waiting: dict[int, TokenLine] = {}
    written = 0
    for token in lines:
        if token.cells and not {"FORM", "MISC"} <= token.cells.keys():
            raise InputError(f"{file.source.name} needs the columns FORM and MISC to take MSeg")
        written = token.line if token.is_written else written
        # A person's glosses go with their own cuts, and so do the parts of a multiword token.
        if token.misc("MSeg") is not None or token.misc("MGloss") is not None:
            file.kept += 1
            waiting.pop(written, None)
        elif token.is_written and file.tokenizer.is_word(form := token.cells["FORM"]):
            waiting |= {} if "|" in form else {token.line: token}
    analyses = file.analyse(token.cells["FORM"] for token in waiting.values())
    texts = {token.line: token.text for token in lines}
    for line, (_, _, _, cells, _) in waiting.items():
        morphs = (text.strip(HYPHENS + " ") for text in analyses[cells["FORM"]].texts)
        before = "" if cells["MISC"] == "_" else cells["MISC"] + "|"
        misc = f"{before}MSeg={'-'.join(filter(None, morphs))}"
        texts[line] = "\t".join((cells | {"MISC": misc}).values())
    return "".join(texts[token.line] + token.end for token in lines)
