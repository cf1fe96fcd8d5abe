import pytest

from bot.curation import browse, changes, editing, revisions, upgrade
from bot.diagnosis import diagnose
from bot.store import peek
from tests.curation.kit import BUNDLED, FLYWHEEL, GEARBOX, SPROCKET, entry_yaml, put


def first(library, text):
    result = diagnose(text, library.current())
    return result.first if result.is_confident else None


def explanation(library, id_="gearbox"):
    return library.current().entries[id_].explanation.en


def reworded(words):
    return BUNDLED["gearbox"].replace("It wore out.", words)


def test_a_saved_entry_is_live_in_a_process_that_was_already_running(start):
    running, editor = start(), start()
    assert first(running, SPROCKET) is None
    put(editor, entry_yaml("sprocket", SPROCKET))
    assert first(running, SPROCKET) == "sprocket"
    assert running.current() is running.current()


def test_a_checked_set_is_not_checked_again_by_other_processes(start, monkeypatch):
    put(start(), entry_yaml("sprocket", SPROCKET))
    monkeypatch.delattr(upgrade, "last_good")
    assert first(start(), SPROCKET) == "sprocket"


def test_an_entry_that_takes_anothers_example_never_goes_live(library):
    thief = entry_yaml("thief", FLYWHEEL, 0.97)
    (problem,) = put(library, thief).problems
    assert problem.file.endswith("flywheel.yaml")
    assert problem.message == "this example is won by thief"
    assert revisions.history(library.db) == []
    assert first(library, FLYWHEEL) == "flywheel"


def test_rollback_adds_a_revision_and_changes_none(library):
    put(library, reworded("One."), "slack:U1")
    put(library, reworded("Two."), "slack:U2")
    before = revisions.history(library.db)
    editing.save(library, [changes.rollback(library, "gearbox")], "slack:U3")
    assert explanation(library) == "One."
    editing.save(library, [changes.rollback(library, "gearbox", 0)], "slack:U3")
    assert explanation(library) == "It wore out."
    after = revisions.history(library.db)
    assert after[:2] == before
    assert [r.author for r in after] == ["slack:U1", "slack:U2", "slack:U3", "slack:U3"]
    assert "-  en: One.\n+  en: Two." in browse.change_in(library, after[1])


def test_relations_to_a_disabled_entry_sleep_until_it_is_rolled_back(library):
    assert editing.save(library, [changes.disable(library, "gearbox")], "slack:U1").live
    assert first(library, GEARBOX) is None
    assert library.current().entries["flywheel"].see_also == []
    editing.save(library, [changes.rollback(library, "gearbox")], "slack:U1")
    assert first(library, GEARBOX) == "gearbox"
    assert library.current().entries["flywheel"].see_also == ["gearbox"]


def test_an_entry_can_be_disabled_though_a_look_alike_then_wins_its_line(library):
    vague = entry_yaml("vague", "error: kubelet gearbox", 0.5, f'  no_match: ["{GEARBOX}"]\n')
    assert put(
        library, vague.replace('- "error: kubelet gearbox"', "- my kubelet gearbox is odd")
    ).live
    assert editing.save(library, [changes.disable(library, "gearbox")], "slack:U1").live
    assert diagnose(GEARBOX, library.current()).first == "vague"


def test_a_local_entry_that_another_names_cannot_be_removed(library):
    put(library, entry_yaml("sprocket", SPROCKET))
    put(library, BUNDLED["gearbox"] + "causes: [sprocket]\n")
    saved = editing.save(library, [changes.rollback(library, "sprocket")], "slack:U1")
    assert [problem.message for problem in saved.problems] == ["no entry has the id sprocket"]


def test_the_second_of_two_edits_is_kept_as_a_conflict(start):
    ann, bo = start(), start()
    hers, his = changes.open_entry(ann, "gearbox"), changes.open_entry(bo, "gearbox")
    editing.save(ann, [hers._replace(text=reworded("Hers.")).as_change()], "slack:ann")
    saved = editing.save(bo, [his._replace(text=reworded("His.")).as_change()], "slack:bo")
    assert not saved.live
    assert explanation(start()) == "Hers."
    assert browse.text_of(bo, "gearbox", saved.conflicts[0].id) == reworded("His.")
    assert browse.flagged(ann) == {"gearbox": ["conflict"]}
    merged = changes.open_entry(bo, "gearbox")._replace(text=reworded("Both."))
    assert editing.save(bo, [merged.as_change()], "slack:bo").live
    assert browse.flagged(ann) == {}


def test_a_save_that_lands_during_the_check_is_checked_against(start, monkeypatch):
    ann, bo, run_examples = start(), start(), editing.broken_examples

    def while_bo_saves(*arguments, **named):
        monkeypatch.setattr(editing, "broken_examples", run_examples)
        put(bo, entry_yaml("sprocket", SPROCKET, 0.8))
        return run_examples(*arguments, **named)

    monkeypatch.setattr(editing, "broken_examples", while_bo_saves)
    assert put(ann, entry_yaml("rival", SPROCKET, 0.97)).problems
    assert first(ann, SPROCKET) == "sprocket"


@pytest.mark.parametrize(
    ("entry", "message"), [("", "exists already"), ("flywheel", "must stay flywheel")]
)
def test_an_editor_cannot_overwrite_another_entry(library, entry, message):
    saved = editing.save(library, [changes.Draft(reworded("Mine."), entry).as_change()], "slack:U1")
    assert message in saved.problems[0].message


def test_an_override_is_flagged_from_an_upgrade_until_it_is_reviewed(start, release):
    put(start(), reworded("Ours."))
    put(start(), entry_yaml("sprocket", SPROCKET))
    release(BUNDLED | {"gearbox": reworded("Theirs.")})
    library = start()
    assert (explanation(library), first(library, SPROCKET)) == ("Ours.", "sprocket")
    assert "+  en: Theirs." in browse.upstream_change(library, "gearbox")
    put(library, reworded("Ours."))
    editing.save(library, [changes.disable(library, "gearbox")], "slack:U1")
    editing.save(library, [changes.rollback(library, "gearbox")], "slack:U1")
    assert browse.flagged(library) == {"gearbox": ["outdated"]}
    editing.save(library, [changes.open_entry(library, "gearbox").as_change()], "slack:U1")
    assert browse.flagged(library) == {}


def test_a_local_entry_that_was_merged_upstream_is_not_flagged(start, release):
    put(start(), entry_yaml("sprocket", SPROCKET))
    release(BUNDLED | {"sprocket": entry_yaml("sprocket", SPROCKET)})
    assert browse.flagged(start()) == {}


def test_a_revision_that_an_upgrade_breaks_gives_way_to_the_last_good_one(start, release):
    put(start(), reworded("Good."))
    put(start(), reworded("Newer.") + "causes: [flywheel]\n")
    release({"gearbox": BUNDLED["gearbox"]})
    library = start()
    assert explanation(library) == "Good."
    assert "no entry has the id flywheel" in library.edition().withheld["gearbox"]
    draft = changes.open_entry(library, "gearbox")
    mended = draft._replace(text=draft.text.replace("causes: [flywheel]\n", ""))
    editing.save(library, [mended.as_change()], "slack:U1")
    assert (explanation(library), browse.flagged(library)) == ("Newer.", {})


def test_a_local_entry_that_takes_a_new_bundled_example_is_withheld(start, release):
    put(start(), entry_yaml("ours", SPROCKET, 0.97))
    release(BUNDLED | {"theirs": entry_yaml("theirs", SPROCKET, 0.8)})
    library = start()
    assert first(library, SPROCKET) == "theirs"
    assert browse.flagged(library) == {"ours": ["withheld"]}


def test_a_revision_that_no_longer_fits_the_schema_is_withheld(start):
    library = start()
    put(library, reworded("Ours."))
    library.db.execute("UPDATE revisions SET source = source || 'retired_key: 1'")
    assert explanation(start()) == "It wore out."
    assert "retired_key" in start().edition().withheld["gearbox"]


def test_a_later_start_takes_the_indexes_that_a_change_left(start, monkeypatch):
    library = start()
    revisions.add(
        library.db, revisions.Revision(0, "gearbox", "me", 0, None, None, "", True, False)
    )
    live = set(library.current().entries)
    monkeypatch.setattr("bot.library.Library.edition", None)
    assert set(start().current().entries) == live and live and "gearbox" not in live


def test_a_command_starts_from_the_saved_indexes_until_the_next_change(
    library, data_dir, monkeypatch
):
    monkeypatch.setattr(peek, "release_name", lambda: library.edition().bundle.release)
    put(library, reworded("It seized."))
    library.current()
    assert "It seized." in peek.ready_knowledge(data_dir).entries["gearbox"].explanation.en
    with library.db.conn:
        library.db.execute("UPDATE revisions SET disabled = 1")
    assert peek.ready_knowledge(data_dir) is None
