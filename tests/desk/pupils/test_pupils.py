"""The table of all the players, and the worksheet."""

from kingfisher.coach.tasks import Theme
from kingfisher.desk.pupils import worksheet
from kingfisher.learner.puzzles import all_puzzles
from kingfisher.learner.record import Progress
from kingfisher.rules import format_fen
from kingfisher.storage.profile import Profile


def test_every_player_has_a_row_from_their_own_files(player):
    roster = player.profile.roster
    other = Profile(roster, person=roster.add("<b>Moorhen", "frog")).store(Progress)
    other.finish_lesson("kings")
    other.puzzles.note(all_puzzles()[0], solved=True)
    other.store_puzzles()
    player.set_position("B:W14:B9")
    player.click(9, 18)
    player.desk_menu("All the Players")
    player.wait_until(lambda: hasattr(player.dialog, "table"))
    table = player.dialog.table
    assert [
        [table.verticalHeaderItem(row).text(), *(table.item(row, n).text() for n in range(4))]
        for row in range(table.rowCount())
    ] == [
        ["Player 1", "1 of 1", "Gentle", "0 of 31", "0"],
        ["<b>Moorhen", "0 of 0", "none", "1 of 31", "1"],
    ]
    assert roster.current is player.profile.person


def test_a_worksheet_has_six_puzzles_of_its_theme_and_grade(player, home, monkeypatch):
    printed, lay_out = [], worksheet.lay_out_problems

    def watched(problems, pages):
        printed.extend(problems)
        lay_out(problems, pages)

    monkeypatch.setattr(worksheet, "lay_out_problems", watched)
    player.desk_menu("A Worksheet")
    player.button("Saving draw")
    grades = player.dialog.grades
    assert (grades.buttons[1].isEnabled(), grades.chosen) == (False, 2)
    player.button("Save as PDF")
    player.choose_file(path := home / "sheet.pdf")
    player.wait_until(path.exists)
    assert path.read_bytes().count(b"/Type /Page\n") == 2
    stock = {p.fen for p in all_puzzles() if (p.theme, p.grade) == (Theme.SAVING_DRAW, 2)}
    assert len(stock & {format_fen(problem.answer.position) for problem in printed}) == 6
    assert all("draw" in problem.task for problem in printed)
