import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from pyxman.storage.save import CANNOT_SAVE, DAMAGED, NEWER, Save
from pyxman.storage.shelf import MazeShelf
from pyxman.storage.stores import FileStore

VERSION_1 = """{"version": 1, "scores": {"pocket": [{"id": "a-1", "initials": "ANN", "score": 900,
"level": 2, "date": "2026-12-25", "easy": true}], "1k": [{"id": "a-2", "initials": "ANN",
"score": 102, "level": 1, "date": "2026-12-25", "easy": false, "frames": 1500}]},
"options": {"volume": 3, "steering": "step", "initials": "ANN"}}"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


def opened(path):
    return Save(FileStore(path.parent))


def add(save, score, game="pocket", date="2026-12-25", **more):
    record = {"initials": "YOU", "score": score, "level": 1, "date": date, "easy": False}
    save.put(game, {"id": save.new_id(), **record, **more})


def scores(save, game="pocket"):
    return [record["score"] for record in save.table(game)]


def test_a_version_1_save_opens_whole_and_keeps_what_it_does_not_know(path):
    stored = json.loads(VERSION_1) | {"note": "mine"}
    stored["options"]["novelty"] = 1
    path.write_text(json.dumps(stored))
    save = opened(path)
    assert (save.table("pocket"), save.options.volume) == (stored["scores"]["pocket"], 3)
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
    assert [record["frames"] for record in opened(path).table("1k")] == [700, 800, 900]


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
    assert [r["score"] for r in opened(path).table("daily", "2026-12-25")] == [20, 10]
    assert [r["score"] for r in opened(path).table("daily", "2026-12-24")] == [900, 800]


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
def test_a_damaged_save_is_moved_aside_and_a_new_one_started(path, damage):
    for number in (1, 2):
        path.write_text(damage)
        save = opened(path)
        add(save, 50)
        assert (save.notices, scores(opened(path))) == ([DAMAGED], [50])
        assert path.with_name(f"save-damaged-{number}.json").read_text() == damage


def test_a_bad_option_falls_back_to_its_default(path):
    path.write_text('{"version": 1, "options": {"volume": true, "keys": {"up": 3}, "speed": 0}}')
    assert opened(path).options == Save(FileStore(None)).options


def test_a_newer_save_is_left_alone(path):
    path.write_text('{"version": 2, "scores": "elsewhere"}')
    save = opened(path)
    add(save, 50)
    MazeShelf(save).add("mine", "text")
    assert (save.notices, scores(save)) == ([NEWER], [50])
    assert [p.read_text() for p in path.parent.rglob("*.*")] == [
        '{"version": 2, "scores": "elsewhere"}'
    ]


def test_a_newer_save_that_appears_mid_game_is_left_alone(path):
    save = opened(path)
    add(save, 50)
    path.write_text('{"version": 2}')
    add(save, 60)
    assert (save.notices, path.read_text()) == ([NEWER], '{"version": 2}')


def test_signing_a_tie_keeps_its_place(path):
    save = opened(path)
    for _ in range(3):
        add(save, 50)
    save.put("pocket", save.table("pocket")[0] | {"initials": "ANN"})
    assert [r["initials"] for r in opened(path).table("pocket")] == ["ANN", "YOU", "YOU"]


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
    assert (save.kept, scores(opened(path))) == (True, [50])


def test_with_nowhere_to_save_it_plays_on_and_says_so_once():
    save = Save(FileStore(None))
    add(save, 50)
    add(save, 60)
    shelf = MazeShelf(save)
    assert shelf.read(shelf.add("mine", "text")) == b"text"
    assert (save.notices, scores(save)) == ([CANNOT_SAVE], [60, 50])


def test_a_full_disk_harms_nothing_and_a_retry_catches_up(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    save = opened(path)
    add(save, 50)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        add(save, 60)
    assert (save.notices, scores(opened(path))) == ([CANNOT_SAVE], [50])
    assert not save.kept
    save.retry()
    assert (save.kept, scores(opened(path))) == (True, [60, 50])


def test_the_shelf_never_overwrites_or_leaves_its_folder(path):
    shelf = MazeShelf(opened(path))
    names = [shelf.add(*maze) for maze in (("A", "1"), ("a", "2"), ("a", "1"), ("../../b", "3"))]
    assert names == ["A.txt", "a-2.txt", "A.txt", "b.txt"]
    assert sorted(p.name for p in (path.parent / "mazes").iterdir()) == sorted(set(names))
