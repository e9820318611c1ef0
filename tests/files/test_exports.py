from game.files.exports import as_csv, export


def test_an_export_never_replaces_an_earlier_one(home):
    first, second = export("odds", ".csv", b"one"), export("odds", ".csv", b"two")
    assert (first, second) == (home / "exports" / "odds-1.csv", home / "exports" / "odds-2.csv")
    assert (first.read_bytes(), second.read_bytes()) == (b"one", b"two")


def test_text_is_never_a_formula_and_numbers_stay_numbers():
    sheet = as_csv([["=1+1", " @x", -2, "a, b"]])
    assert sheet.decode("utf-8-sig") == "'=1+1,' @x,-2,\"a, b\"\r\n"
