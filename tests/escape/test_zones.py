"""Zone files in all six formats."""

import base64
import json

import pytest
from escape_rig import LAB, SAMPLES, Rig

import xenogym
from xenogym.envs.drawing.squares import column_name, square_name
from xenogym.envs.escape.content.zone_files import read_zone
from xenogym.envs.escape.inference.belief import human_on
from xenogym.envs.escape.inference.belief_filter import after_noise
from xenogym.envs.escape.model.components import Item, SectorCard
from xenogym.envs.escape.model.zone_map import Terrain

ZONE_MAP = read_zone(LAB)
ORDER = [None, *Terrain]


def grid(codes, gap):
    rows = ([ZONE_MAP.terrain.get((column, row)) for column in range(23)] for row in range(14))
    return "\n".join(gap.join(codes[ORDER.index(kind)] for kind in row) for row in rows)


def spaces_json():
    spaces = {
        f"{column_name(c)}-{r + 1}": {"row": r + 1, "col": column_name(c), "type": code}
        for (c, r), kind in ZONE_MAP.terrain.items()
        for code in [[0, 1, 2, 3, 5, 6][ORDER.index(kind)]]
    }
    return json.dumps({"name": "Lab", "rows": 4, "cols": 7, "spaces": spaces}, indent=1)


def sector_xml():
    tags = dict(zip(Terrain, ["safe", "dangerous", "escapeHatch", "human", "alien"]))
    sectors = "\n".join(
        f"<{tags[kind]}Sector><x>{x}</x><y>{y}</y></{tags[kind]}Sector>"
        for (x, y), kind in ZONE_MAP.terrain.items()
    )
    return f"<map><name>Lab</name>\n<sectorList>\n{sectors}\n</sectorList></map>"


def share_code():
    kinds = [ZONE_MAP.terrain.get(divmod(number, 14)) for number in range(324)]
    bits = "".join(f"{min(ORDER.index(kind), 3):02b}" for kind in kinds)
    return f"The%20Lab,{base64.b64encode(int(bits, 2).to_bytes(81)).decode()},ha1234"


TEXTS = {
    "own": LAB.read_text(),
    "digits": "Lab\n" + grid("013298", " "),
    "letters": grid("bsdeha", ""),
    "spaced letters": grid("bsdeha", " "),
    "json": spaces_json(),
    "xml": sector_xml(),
    "share code": share_code(),
}


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "zone.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_zone(path)

    return read


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", " \t\r\n") + "\r\n\r\n",
        lambda text: ("\n" + text).encode("utf-16"),
    ],
)
def test_every_format_gives_the_same_zone_however_it_is_saved(read, name, save):
    assert read(save(TEXTS[name])).terrain == ZONE_MAP.terrain


@pytest.mark.parametrize("name", ["own", "letters", "json", "xml"])
def test_letter_case_does_not_matter(read, name):
    assert (
        read(TEXTS[name].upper()).terrain == read(TEXTS[name].lower()).terrain == ZONE_MAP.terrain
    )


def test_a_share_code_may_be_a_whole_address_and_keeps_its_name_and_pod_numbers(read):
    zone_map = read("https://example.org/editor/#" + share_code().replace("1234", "4321"))
    assert (zone_map.name, zone_map.pods) == ("The Lab", ZONE_MAP.pods[::-1])


@pytest.mark.parametrize("name", ["[map name]", "{draft}", "<new>"])
def test_a_share_codes_name_may_begin_like_another_format(read, name):
    zone_map = read(share_code().replace("The%20Lab", name))
    assert (zone_map.name, zone_map.terrain) == (name, ZONE_MAP.terrain)


@pytest.mark.parametrize("row", [0, 1, 13])
@pytest.mark.parametrize(("name", "codes"), [("Lab\n", "013298"), ("", "013298"), ("", "bsdeha")])
def test_a_stray_character_in_a_grid_is_named_with_its_place(read, name, codes, row):
    rows = grid(codes, " ").split("\n")
    rows[row] = f"{rows[row][:4]}x{rows[row][5:]}"
    place = f"line {row + 1 + bool(name)}, C{row + 1:02}"
    with pytest.raises(xenogym.InputError, match=f"{place}: unknown code 'x'"):
        read(name + "\n".join(rows))


@pytest.mark.parametrize("name", ["digits", "letters", "json", "xml", "share code"])
def test_a_truncated_file_is_refused(read, name):
    for kept in (0.3, 0.6, 0.97):
        with pytest.raises(xenogym.InputError, match=r"zone\.txt"):
            read(TEXTS[name][: int(len(TEXTS[name]) * kept)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (b"\x00\x01\x02", "not a text file"),
        ("H o 1\nA q x", "line 2, B02: unknown code 'q'"),
        ("H o 1\nA o", "line 2: 2 cells in a row of 3"),
        ("size: 3x3\nH o 1\nA o o", "says 3 rows, but there are 2"),
        ("nmae: x\nH o 1\nA o o", "line 1: unknown key 'nmae'. Did you mean 'name'"),
        ("version: 2\nH o 1\nA o o", "version 1"),
        ("01 | H o 1\n03 | A o o", "line 2: this is row 2"),
        ("o o 1\nA o o", "no human start"),
        ("H o 1\no o o", "no alien start"),
        ("H o o\nA o o", "from 1 to 16 pods"),
        ("H o 1\nA o 1", "already a pod 1, on C01"),
        ("H o 1\nA o 3", "no pod 2"),
        ("H . 1\nA . o", "A01: no pod can be reached"),
        ("H o 1\n" + "A o o\n" * 100, "line 101: the zone is over the limit of 100x100"),
        (TEXTS["digits"].replace("9", "7"), "line 2, A01: unknown code '7'"),
        (TEXTS["json"].replace('"type": 5', '"type": 7'), "space 'a-1': unknown code '7'"),
        (TEXTS["json"].replace('"A-2"', '"A-1"'), "'A-1': it is given twice"),
        (TEXTS["json"].replace('"row": 1', '"row": 101'), "outside the limit"),
        ("[" * 100_000, "nested too deeply"),
        (TEXTS["xml"].replace("<y>1</y>", "<y>0</y>"), "line 4: A01 is given twice"),
        (TEXTS["xml"].replace("<y>", "<X>1</X><y>"), "line 3: <x> is given twice"),
        (TEXTS["xml"].replace("</name>", "</name><name>B</name>"), "<name> is given twice"),
        ('<!DOCTYPE map [<!ENTITY a "b">]>' + TEXTS["xml"], "DTD"),
        (TEXTS["share code"] + "h", "left over"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_broken_zone_is_refused_with_the_place_and_the_cause(read, text, message):
    with pytest.raises(xenogym.InputError, match=message):
        read(text)


def test_a_file_over_the_size_limit_is_refused(read):
    with pytest.raises(xenogym.InputError, match="over the limit of 10,000,000 bytes"):
        read(b"o " * 5_000_001)


def test_the_largest_zone_can_be_played(tmp_path):
    rows = [["x" if (row + column) % 3 else "o" for column in range(100)] for row in range(100)]
    rows[50][50], rows[40][50], rows[99][99], rows[55][55] = "HA12"
    (tmp_path / "big.txt").write_text("\n".join(map(" ".join, rows)))
    game = xenogym.load("escape", zone=tmp_path / "big.txt", rounds=3)
    assert game.num_actions == 26 + 100 * 100
    assert "CV100" in game.variant.zone.label(game.variant.zone.pods[0])
    assert xenogym.evaluate.match(game, games=1).mean_rounds == 3


def test_the_odd_columns_sit_lower():
    zone_map = xenogym.load("escape").options.zone.content
    assert set(map(square_name, zone_map.neighbours((2, 9)))) == {
        "B09",
        "B10",
        "C09",
        "C11",
        "D09",
        "D10",
    }
    assert set(map(square_name, zone_map.neighbours((3, 10)))) == {
        "C11",
        "C12",
        "D10",
        "D12",
        "E11",
        "E12",
    }


needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample zones are not here")
GALILEI = (276, 79, 191, 689, "B02 V02 V13 B13")


@needs_samples
@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("digit-grid/galilei.txt", GALILEI),
        ("letter-grid/galilei.txt", GALILEI),
        ("sector-xml/GALILEI.xml", GALILEI),
        ("spaces-json/map_Galelei.json", GALILEI),
        ("sector-xml/GALVANI.xml", (187, 31, 150, 282, "F01 P01 V11 B10")),
        ("digit-grid/fermi.txt", (54, 33, 15, 79, "J01 N01 N05 J05")),
        ("letter-grid/fermi.txt", (54, 33, 15, 79, "J01 N01 N05 J05")),
        ("spaces-json/map_Fermi.json", (54, 33, 15, 79, "D01 H01 H05 D05")),
        ("spaces-json/map_Balena.json", (43, 27, 11, 75, "A03 B04 A06")),
    ],
)
def test_real_community_files(file, expected):
    zone_map = read_zone(SAMPLES / file)
    counts = [len(zone_map.cells(kind)) for kind in (Terrain.SAFE, Terrain.DANGEROUS)]
    edges = sum(len(list(zone_map.neighbours(cell))) for cell in zone_map.terrain) // 2
    assert (
        len(zone_map.terrain),
        *counts,
        edges,
        " ".join(map(square_name, zone_map.pods)),
    ) == expected
    xenogym.testing.check("escape", zone=SAMPLES / file, only="random_play_is_sound")


@needs_samples
@pytest.mark.rule("ESC-05", "ESC-08", "ESC-09", "ESC-12", "ESC-18", "ESC-26")
def test_the_rulebooks_examples_on_galilei():
    def rig(*places):
        return Rig(zone=SAMPLES / "digit-grid/galilei.txt").put(*places)

    assert rig("D09").sectors() == {"C09", "C10", "D08", "D10", "E09", "E10"}
    assert rig("C09").sectors() == {"B08", "B09", "C08", "C10", "D08", "D09"}
    assert rig("D09").do("D10").names() == ["keep quiet"]
    assert "N10" in rig("D09").stack(SectorCard.ANY_NOISE).do("D08", "draw a sector card").sectors()
    assert not rig("D08", "D10").strike(1, "D08").status(0).aboard
    assert "V13" not in rig("T13").sectors()
    escaped = rig("T13").give(0, Item.ADRENALINE).pods_give("green").do("V13")
    assert "player_0 escapes in pod 3 (V13)." in escaped.log(1)


@needs_samples
def test_the_lie_model_on_galilei():
    game = xenogym.load("escape", zone=SAMPLES / "digit-grid/galilei.txt")
    zone = game.variant.zone
    pair = zone.sectors(Terrain.DANGEROUS)[:2]
    belief = after_noise(game.belief_model, human_on(zone.size, pair), pair[0])
    assert belief.human[pair[0]] == pytest.approx(0.8325, abs=1e-4)
