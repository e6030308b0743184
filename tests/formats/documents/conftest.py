"""One short Finnish text, as each tool saves it."""

import pytest

TOOLBOX = """\\_sh v3.0  400  Text

\\ref 1
\\tx Talot   palavat
\\mb talo -t pala -vat
\\ge house -PL burn -3PL
\\ft The houses burn.

\\ref 2
\\tx kissat,
talot.
\\ft Cats + houses.
"""
USFM = r"""\id RUT Notes
\h Ruut
\c 1
\s1 Otsikko
\p
\v 1-2 \w Talot|lemma="talo" x-more="a b"\w* pala\em vat\em*\f + \fr 1:1 \ft Tai \+it muu\+it*\f*.
\q1 \qt-s |who="Ruth"\*kissat\qt-e\*,\x - \xt Gen 1:1\x*
\r (Mark 1)
\d
\v 3 \va 4b\va* talot \fig Kuva|src="a.png"\fig*
"""
CONLLU = """# text = Talot palavat kissat, talot.
# text_en = The houses burn.
1\tTalot\ttalo\tNOUN\t_\t_\t0\troot\t_\tMSeg=Talo-t
2-3\tpalavat\t_\t_\t_\t_\t_\t_\t_\t_
2\tpala\tpalaa\tVERB\t_\t_\t1\tdep\t_\t_
3\tvat\the\tPRON\t_\t_\t1\tdep\t_\t_
3.1\tovat\tolla\tAUX\t_\t_\t_\t_\t1:dep\t_
4\tkissat\tkissa\tNOUN\t_\t_\t1\tdep\t_\tSpaceAfter=No
5\t,\t,\tPUNCT\t_\t_\t1\tpunct\t_\t_

1\ttalot\ttalo\tNOUN\t_\t_\t0\troot\t_\t_

"""
FLEXTEXT = """<?xml version="1.0" encoding="utf-8"?>
<document version="2"><interlinear-text><item type="title" lang="fi">Tuli</item>
<paragraphs><paragraph><phrases>
  <phrase><item type="txt" lang="fi">Talot palavat kissat,</item><words>
    <word><item type="txt" lang="fi">Talot</item><morphemes>
      <morph type="root"><item type="txt" lang="fi">talo</item></morph>
      <morph type="suffix"><item type="txt" lang="fi">-t</item></morph>
    </morphemes></word>
    <word><item type="txt" lang="fi">p&#97;lavat</item><morphemes analysisStatus="guess">
      <morph type="stem"><item type="txt" lang="fi">palavat</item></morph>
    </morphemes></word>
    <word>
      <item type="txt" lang="fi">kissat</item>
      <item type="gls" lang="en"/>
    </word>
    <word><item type="punct" lang="fi">,</item></word>
  </words><item type="gls" lang="en">The houses burn.</item></phrase>
  <!-- not divided yet -->
  <phrase><item type="txt" lang="fi"><run lang="fi">talot</run>.</item><words/></phrase>
</phrases></paragraph></paragraphs></interlinear-text></document>
"""


def _tier(name, values, parent=""):
    annotations = "".join(
        f'<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="{name}{at}" ANNOTATION_REF="{parent}{above}">'
        f"<ANNOTATION_VALUE>{value}</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION>\n"
        for at, (above, value) in enumerate(values)
    )
    return f'<TIER TIER_ID="{name}" PARENT_REF="{parent}">\n{annotations}</TIER>\n'


EAF = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<ANNOTATION_DOCUMENT>\n'
    + _tier("tx@A", [(0, "Talot palavat")])
    + _tier("mb@A", [(0, "talo"), (0, "-t"), (0, "pala"), (0, "-vat")], "tx@A")
    + _tier("tx@B", [(0, "kissat &amp; talot")])
    + _tier("ft@A", [(0, "The houses burn.")], "tx@A")
    + "</ANNOTATION_DOCUMENT>\n"
)
ELAN_EXPORT = (
    "tx\tA\t00:00:00.120\t0.12\t00:00:01.000\t1.0\tTalot palavat\n"
    "tx\t\t00:00:01.120\t1.12\t00:00:02.000\t2.0\tkissat, talot\n"
    "mb\tA\t00:00:00.120\t0.12\t00:00:00.500\t0.5\ttalo-t\n"
    "mb\tA\t00:00:00.500\t0.5\t00:00:01.000\t1.0\tpala -vat\n"
    "ft\tA\t00:00:00.120\t0.12\t00:00:01.000\t1.0\tThe houses burn.\n"
)
JSONL = (
    '{"id": "a1", "text": "T\\u0061lot\\npalavat \\ud83d\\udd25", "labels": ["hits"]}\n\n'
    '{"text":"\\"kissat\\" talot \\u0000", "meta": {"en": "The houses burn."}}\n'
)
CLDF = (
    "ID,Primary_Text,Analyzed_Word,Translated_Text\r\n"
    "1,Talot palavat.,talo-t\tpala-vat,The houses burn.\r\n"
    '2,"""kissat"",\r\ntalot",,+\r\n'
)
TEXTS = {
    "text.txt": (TOOLBOX, "ft"),
    "book.sfm": (USFM, None),
    "tree.conllu": (CONLLU, "text_en"),
    "text.flextext": (FLEXTEXT, "phrase-gls"),
    "talk.eaf": (EAF, "ft"),
    "talk.txt": (ELAN_EXPORT, "ft"),
    "lines.jsonl": (JSONL, "meta.en"),
    "examples.csv": (CLDF, "Translated_Text"),
}


@pytest.fixture
def save(tmp_path):
    """Write a file, which by default is the text of that name."""

    def save(name, content=None):
        content = TEXTS[name][0] if content is None else content
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.fixture(params=TEXTS)
def document(request, save):
    """A path, and the field of the translation."""
    return save(request.param), TEXTS[request.param][1]
