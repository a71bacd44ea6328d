import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pyxman.games.cart import cart
from pyxman.games.days import today
from pyxman.storage.backend import Disk
from pyxman.storage.runs import Runs, SavedRun
from pyxman.storage.save import Save, new_id
from pyxman.storage.scores import ScoreRow
from pyxman.storage.store import TEXT, Store

VERSION_1 = """{"version": 1, "scores": {"pocket": [{"id": "a-1", "initials": "ANN", "score": 900,
"level": 2, "date": "2026-12-25", "easy": true}], "1k": [{"id": "a-2", "initials": "ANN",
"score": 102, "level": 1, "date": "2026-12-25", "easy": false, "frames": 1500}]},
"options": {"volume": 3, "steering": "step", "initials": "ANN"}}"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


def opened(path):
    return Save(Store(Disk(path and path.parent)))


def add(save, score, game="pocket", date="2026-12-25", frames=None):
    save.post(game, [ScoreRow(new_id(), "YOU", score, 1, date, False, frames)])


def scores(save, game="pocket", day=""):
    return [row.score for row in save.table(game, day)]


def told(save):
    return [notice.words for notice in save.store.notices]


def said(save, words):
    return len(told(save)) == 1 and words in told(save)[0]


def test_a_version_1_save_opens_whole_and_keeps_what_it_does_not_know(path):
    stored = json.loads(VERSION_1) | {"note": "mine"}
    stored["options"]["novelty"] = stored["scores"]["pocket"][0]["novelty"] = 1
    path.write_text(json.dumps(stored))
    save = opened(path)
    assert (scores(save), save.options.volume) == ([900], 3)
    save.set_option("volume", 3)
    assert json.loads(path.read_text()) == stored
    assert path.read_text().startswith('{"version": 1')


def test_each_game_keeps_its_ten_best_and_1k_its_quickest(path):
    save = opened(path)
    for score in (*range(10, 130, 10), 5):
        add(save, score)
    for frames in (900, 700, 800):
        add(save, 102, "1k", frames=frames)
    assert scores(opened(path)) == list(range(120, 20, -10))
    assert [record.frames for record in opened(path).table("1k")] == [700, 800, 900]


def test_daily_keeps_every_days_table_whatever_the_clock_has_said(path):
    save = opened(path)
    for score, date in (
        (5, "2099-01-01"),
        (900, "2026-12-24"),
        (800, "2026-12-24"),
        (10, "2026-12-25"),
        (20, "2026-12-25"),
    ):
        add(save, score, "daily", date)
    assert [r.score for r in opened(path).table("daily", "2026-12-25")] == [20, 10]
    assert [r.score for r in opened(path).table("daily", "2026-12-24")] == [900, 800]


def test_copies_open_at_once_keep_each_others_scores_and_options(path):
    def play(number):
        save = copies[number]
        for game in range(30):
            add(save, 10 + number, f"game{game}")
        save.set_option(*[("volume", 2), ("calm", True), ("lives", 5)][number])

    copies = [opened(path) for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(play, range(3)))
    save = opened(path)
    assert all(scores(save, f"game{game}") == [12, 11, 10] for game in range(30))
    assert [getattr(save.options, name) for name in ("volume", "calm", "lives")] == [2, True, 5]


@pytest.mark.parametrize(
    "damage",
    [
        "",
        "[]",
        "null",
        VERSION_1[:99],
        VERSION_1.replace("900", '"900"'),
        '{"version": "1"}',
        "[" * 9999,
        '{"version": 1, "scores": {"pocket": 3}}',
    ],
    ids=range(8),
)
def test_a_damaged_save_with_no_good_copy_is_set_aside(path, damage):
    for number in (1, 2):
        damage += " " * number
        path.write_text(damage)
        (path.parent / "spare" / path.name).unlink(missing_ok=True)
        save = opened(path)
        add(save, 50)
        assert said(save, "damaged") and scores(opened(path)) == [50]
        assert path.with_name(f"save-damaged-{number}.json").read_text() == damage


def test_a_bad_option_falls_back_to_its_default(path):
    path.write_text('{"version": 1, "options": {"volume": true, "keys": {"up": 3}, "speed": 0}}')
    assert opened(path).options == opened(None).options


def test_a_newer_save_is_left_alone(path):
    path.write_text('{"version": 2, "scores": "elsewhere"}')
    save = opened(path)
    add(save, 50)
    save.store.add("mazes/mine.txt", b"text", reuse=True)
    assert said(save, "newer version") and scores(save) == [50]
    assert [p.read_text() for p in path.parent.rglob("*.*")] == [
        '{"version": 2, "scores": "elsewhere"}'
    ]


def test_a_newer_save_that_appears_mid_game_is_left_alone(path):
    save = opened(path)
    add(save, 50)
    path.write_text('{"version": 2}')
    add(save, 60)
    assert said(save, "newer version") and path.read_text() == '{"version": 2}'


def test_signing_a_tie_keeps_its_place(path):
    save = opened(path)
    for _ in range(3):
        add(save, 50)
    save.sign("pocket", save.table("pocket")[0].id, 0, "ANN")
    assert [r.initials for r in opened(path).table("pocket")] == ["ANN", "YOU", "YOU"]


def test_marks_merge_between_copies(path):
    first, second = opened(path), opened(path)
    first.earn("a")
    second.earn("b")
    assert opened(path).marks == {"a", "b"}


def test_a_file_that_is_busy_for_a_moment_is_still_replaced(path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], type(path).replace

    def busy(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(type(path), "replace", busy)
    add(save := opened(path), 50)
    assert (save.is_saved, scores(opened(path))) == (True, [50])


def test_with_nowhere_to_save_it_plays_on_and_says_so_once():
    save = opened(None)
    add(save, 50)
    add(save, 60)
    name = save.store.add("mazes/mine.txt", b"text", reuse=True)
    assert save.store.get(name, TEXT).data == b"text"
    assert said(save, "storage is blocked") and scores(save) == [60, 50]


def test_a_full_disk_harms_nothing_and_a_retry_catches_up(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    save = opened(path)
    add(save, 50)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        add(save, 60)
    assert said(save, "storage is full") and scores(opened(path)) == [50]
    assert not save.is_saved
    save.store.retry()
    assert (save.is_saved, scores(opened(path))) == (True, [60, 50])


@pytest.mark.parametrize("written_by_us", [True, False])
def test_a_zeroed_save_is_restored_whole(path, written_by_us):
    path.write_text(VERSION_1)
    save = opened(path)
    if written_by_us:
        save.earn(["pocket/1/life"])
    zeros = bytes(path.stat().st_size)
    path.write_bytes(zeros)
    again = opened(path)
    assert again.data == save.data and said(again, "last good copy is back")
    assert path.with_name("save-damaged-1.json").read_bytes() == zeros
    assert opened(path).data == save.data and not told(opened(path))


def test_a_window_waits_for_another_that_is_between_its_read_and_its_write(path):
    class Slow(Disk):
        def write(self, name, data, durable):
            if name == path.name:
                other.start()
                other.join(0.2)  # which ends at once, unless it is made to wait
            super().write(name, data, durable)

    other = threading.Thread(target=add, args=[opened(path), 70])
    add(Save(Store(Slow(path.parent))), 50)
    other.join()
    assert scores(opened(path)) == [70, 50]


def test_of_two_runs_with_one_score_the_quicker_is_the_best(path):
    runs = Runs(opened(path))
    for name, ticks in (("slow", 900), ("quick", 800), ("slower", 1000)):
        runs.retire(SavedRun(name, "", 500, ticks, "", "pocket"))
    assert Runs(opened(path)).best("pocket").id == "quick"


def test_a_days_best_run_stays_until_there_is_no_room(path):
    runs = Runs(opened(path))
    runs.retire(SavedRun("old", "", 1160, 1, "", "daily", "2026-12-24"))
    runs.retire(SavedRun("new", "", 20, 1, "", "daily", today()))
    assert [runs.best("daily", day).id for day in ("2026-12-24", today())] == ["old", "new"]
    for table in ("pocket", "arcade", "rush"):
        runs.retire(SavedRun(table, "", 1, 1, "A" * 124_500, table))
    assert runs.best("daily", "2026-12-24") is None and runs.best("daily", today())


@pytest.mark.parametrize("has_the_name", [False, True])
def test_a_cart_with_no_daily_leaves_dailys_rows_and_runs_whole(path, monkeypatch, has_the_name):
    runs = Runs(opened(path))
    for day in range(1, 10):
        for score in range(1, 11):
            add(runs.save, score, "daily", f"2026-12-0{day}")
    runs.retire(SavedRun("best", "", 10, 1, "A" * 1000, "daily", "2026-12-01"))
    rows = json.loads(path.read_text())["scores"]["daily"]
    if has_the_name:
        monkeypatch.setitem(cart().games, "daily", cart().games["pocket"])
    else:
        monkeypatch.delitem(cart().games, "daily")
    clone = Runs(opened(path))
    add(clone.save, 50)
    for copy in (path, path.parent / "spare" / path.name):
        assert json.loads(copy.read_text())["scores"]["daily"] == rows
    add(clone.save, 50, "daily")
    assert len(opened(path).data.scores["daily"]) >= len(rows) == 90
    clone.retire(SavedRun("long", "", 1, 1, "A" * 300_000, "pocket"))
    assert has_the_name or clone.best("daily", "2026-12-01")


class Refusing(Disk):
    """It refuses to write the files in `refused`, and notes the other writes."""

    def __init__(self, root):
        super().__init__(root)
        self.refused, self.writes = set(), []

    def write(self, name, data, durable):
        if name in self.refused:
            raise OSError(28, "No space left on device")
        self.writes.append((name, durable))
        super().write(name, data, durable)


def a_game(score):
    row = ScoreRow("row", "YOU", score, 1, "2026-12-25", False)
    return SavedRun("game", "", score, score, "", "pocket", rows=(row,))


def test_a_run_stays_until_the_save_has_its_score_and_then_its_spare_goes_too(tmp_path):
    disk = Refusing(tmp_path)
    runs = Runs(Save(Store(disk)))
    runs.hold(a_game(70))
    disk.refused = {"save.json"}
    runs.retire(a_game(70))
    assert len(list(tmp_path.rglob("open-*"))) == 2 and not runs.under_way()
    disk.refused = set()
    runs.store.retry()
    assert not list(tmp_path.rglob("open-*")) and scores(opened(tmp_path / "save.json")) == [70]


def test_a_write_that_has_waited_is_as_durable_as_it_was_asked_to_be(tmp_path):
    disk = Refusing(tmp_path)
    runs = Runs(Save(Store(disk)))
    disk.refused = {"runs/open-game.run"}
    runs.hold(a_game(70))
    runs.hold(a_game(80), durable=False)
    disk.refused = set()
    runs.store.retry()
    assert {("runs/open-game.run", True), ("spare/runs/open-game.run", True)} <= {*disk.writes}


def test_a_damaged_best_run_is_restored_before_a_worse_one_can_replace_it(path):
    Runs(opened(path)).retire(SavedRun("good", "", 770, 1, "", "arcade"))
    (path.parent / "runs" / "best-arcade.run").write_bytes(bytes(99))
    runs = Runs(opened(path))
    runs.retire(SavedRun("poor", "", 70, 1, "", "arcade"))
    assert runs.best("arcade").id == "good" and said(runs.save, "last good copy")
