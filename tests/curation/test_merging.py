import pytest

from bot.curation import changes, editing, merging, revisions
from bot.curation.check import check, lost_words
from bot.curation.entry_set import Source
from tests.curation.kit import BUNDLED, SPROCKET, entry_yaml, put

BASE = BUNDLED["gearbox"]
STEP = "- {en: Oil it., zh: 请上油。}\n"
ANN = "slack:ann"


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (("is broken", "is stuck"), ("部件已损坏", "部件卡住了")),
        (("Oil it.", "Grease it."), ("请上油。", "请润滑。")),
        (("Replace it.", "Swap it."), (STEP, STEP + "- {en: Wait., zh: 请等待。}\n")),
        (("Replace it.", "Swap it."), (STEP, "")),
        (("likely", "confirmed"), ("kubeadm", "etcd")),
    ],
)
def test_edits_of_different_values_merge_however_close(mine, theirs):
    both, one, other = (
        BASE.replace(*mine).replace(*theirs),
        BASE.replace(*mine),
        BASE.replace(*theirs),
    )
    assert (
        merging.merge_texts(BASE, one, other) == (both, 0) == merging.merge_texts(BASE, other, one)
    )


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [(("It wore", "It never wore"), ("out.", "out fast.")), (("Oil it.", "Dry it."), (STEP, ""))],
)
def test_edits_of_one_value_clash_and_cannot_be_saved_unsettled(library, mine, theirs):
    text, clashes = merging.merge_texts(BASE, BASE.replace(*mine), BASE.replace(*theirs))
    assert clashes == 1 and mine[1] in text and theirs[1] in text
    (problem,) = put(library, text).problems
    assert "clash" in problem.message and text.split("\n")[problem.line - 1] == "<<<<<<< yours"


def test_a_conflict_is_merged_from_where_its_author_started(library):
    put(library, BASE.replace("likely", "confirmed"))
    draft = changes.open_entry(library, "gearbox")
    put(library, draft.text.replace("Oil it.", "First."))
    mine = draft._replace(text=BASE.replace("It wore out.", "Mine.")).as_change()
    put(library, draft.text.replace("Oil it.", "First.").replace("Replace it.", "Second."))
    (lost,) = editing.save(library, [mine], ANN).conflicts
    assert editing.save(library, [mine], ANN).conflicts == [lost]
    merged = merging.reopen(library, revisions.find(library.db, "gearbox", lost.id)).draft.text
    assert all(word in merged for word in ("likely", "First.", "Second.", "Mine."))
    with pytest.raises(revisions.CurationError, match="never live"):
        changes.rollback(library, "gearbox", lost.id)


@pytest.mark.parametrize("plan", [changes.disable, changes.rollback])
def test_a_command_that_another_edit_overtakes_does_nothing(library, plan):
    put(library, BASE.replace("Oil it.", "First."))
    change = plan(library, "gearbox")
    put(library, BASE.replace("Oil it.", "Second."))
    assert editing.save(library, [change], ANN).overtaken == ["gearbox"]
    assert len(revisions.history(library.db)) == 2


def test_a_new_entry_can_take_the_id_of_a_removed_one(library):
    new = changes.Draft(entry_yaml("sprocket", SPROCKET)).as_change()
    editing.save(library, [new], ANN)
    again = editing.save(library, [new], ANN)
    assert not (again.problems or again.conflicts or again.live)
    editing.save(library, [changes.rollback(library, "sprocket", 0)], ANN)
    assert editing.save(library, [new], ANN).live


@pytest.mark.parametrize(
    ("line", "is_cut"),
    [
        ("en: Remove the # before the line", True),
        ("en: Delete #PermitRootLogin", True),
        ("zh: 删除行首的 # 号", True),
        ("en: Remove the\n  # before the line", True),
        ("run: sed -i s/a #b/c/ file", True),
        ("match:\n- error at item #4 of 5", True),
        ('en: "Remove the # before the line"', False),
        ("en: >-\n  Remove the # before the line", False),
        ("en: See issue#4.  # a comment\n# another\nweight: 0.9 # strong", False),
    ],
)
def test_words_lost_to_a_comment_are_caught(line, is_cut):
    assert bool(lost_words(Source("a.yaml", line))) == is_cut


def test_lost_words_stop_a_save_but_withhold_nothing_that_was_saved(start, release):
    library = start()
    assert (
        '"Remove the"'
        in put(library, BASE.replace("It wore out.", "Remove the # x")).problems[0].message
    )
    put(library, BASE.replace("It wore out.", "Remove the x"))
    library.db.execute("UPDATE revisions SET source = replace(source, 'the x', 'the # x')")
    release(BUNDLED | {"sprocket": entry_yaml("sprocket", SPROCKET)})
    edition = start().edition()
    assert not edition.withheld and len(check(edition.entries)) == 1
