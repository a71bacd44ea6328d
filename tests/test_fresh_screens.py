"""A screen shows what is so when the player comes back to it."""

from driving import BACK, LEFT, MAZE, OK, PAUSE, drop, run_until, scene, shows

from pyxman.console.controls import Sample
from pyxman.making.rig import Rig


def labels(rig):
    return [item.label for item in rig.menu.items]


def score_and_end(rig, frames):
    run_until(rig, lambda: rig.game.score, LEFT)
    rig.run(frames, LEFT)
    score = rig.game.score
    rig.press(PAUSE)
    rig.choose("END GAME", "END IT")
    rig.run(100)
    while scene(rig) in ("Initials", "Results"):
        rig.press(BACK | PAUSE)
    return score


def test_more_offers_the_game_that_has_just_been_played(rig):
    rig.choose("MORE", "MIX YOUR OWN")
    scores = []
    for frames in (0, 30):
        rig.choose("START")
        scores.append(score_and_end(rig, frames))
        rig.press(BACK)
        assert labels(rig)[rig.menu.index] == "MIX YOUR OWN"
        rig.choose("LAST GAME")
        run_until(rig, lambda: scene(rig) == "Challenge")
        assert rig.app.scene.replay.best.score == scores[-1]
        rig.press(BACK)
        rig.choose("MIX YOUR OWN")
    assert scores[0] != scores[1]


def test_the_chooser_offers_a_maze_that_was_dropped_on_it_and_keeps_its_choices(rig, tmp_path):
    rig.choose("MORE", "MIX YOUR OWN", "LEVEL", "LEVEL")
    (tmp_path / "fresh.txt").write_text(MAZE)
    drop(rig, tmp_path / "fresh.txt")
    rig.choose("OK")
    rig.point_at("MAZE")
    rig.press(LEFT)
    assert shows(rig, "FRESH")
    rig.choose("START")
    assert rig.playing.run.setup.level == 3


def test_a_screen_follows_another_window_within_a_second(rig, tmp_path):
    other = Rig(tmp_path)
    other.start(seed=0)
    run_until(other, lambda: other.game.score, LEFT)
    other.press(PAUSE)
    other.choose("TITLE")
    assert "CONTINUE" not in labels(rig)
    rig.run(60)
    assert labels(rig)[0] == "CONTINUE"


def test_a_maze_that_is_changed_on_disk_is_read_again(rig, folder):
    (folder / "a.txt").write_text(MAZE)
    rig.choose("MAZES")
    rig.press(OK)
    assert shows(rig, "7x5")
    rig.choose("DELETE")
    (folder / "a.txt").write_text(MAZE.replace("#.###.#\n", "#.###.#\n" * 2))
    rig.choose("KEEP")
    assert shows(rig, "7x6")


def test_the_shelf_and_a_mazes_page_follow_their_files_within_a_second(rig, folder):
    rig.choose("MAZES")
    (folder / "fresh.txt").write_text(MAZE)
    rig.run(60)
    assert shows(rig, "fresh")
    rig.touch((25, 40))
    (folder / "fresh.txt").write_text(MAZE.replace("#.###.#\n", "#.###.#\n" * 2))
    rig.run(60)
    assert shows(rig, "7x6")
    (folder / "fresh.txt").unlink()
    rig.run(60)
    assert "PLAY" not in labels(rig)


def test_scores_follow_a_maze_through_a_rename(rig, folder):
    (folder / "old.txt").write_text(MAZE)
    rig.choose("MAZES")
    rig.press(OK)
    rig.choose("PLAY")
    score_and_end(rig, 0)
    rig.choose("RENAME")
    rig.settle()
    rig.app.step(Sample(letter="N"))
    rig.press(OK, BACK, BACK)
    rig.choose("SCORES")
    assert rig.app.scene.table.title == "N"
