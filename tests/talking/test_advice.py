import pytest

from bot.diagnosis import diagnose
from bot.replies.compose import compose
from knowledge.base import Knowledge
from knowledge.model.schema import Entry

ERROR = "the flywheel slipped off its spindle"
OLD, NEW = (f"https://github.com/kubesphere/kubekey/blob/v{n}.0.6/README.md" for n in (3, 4))
KUBEKEY_3_LOG = "10:02:11 CST [ConfigureOSModule] Exec init os script"


def both(text, **more):
    return {"en": text, "zh": text, **more}


@pytest.fixture(scope="module")
def two_lines(knowledge):
    entry = {
        "id": "flywheel",
        "kind": "incident",
        "stage": "precheck",
        "certainty": "confirmed",
        "title": both("Flywheel"),
        "explanation": both("It slipped."),
        "steps": [both("old", skip_when="kubekey >= 4"), both("new", skip_when="kubekey < 4")],
        "signatures": [{"text": ERROR, "weight": 0.95}],
        "phrasings": {"en": ["flywheel"], "zh": ["飞轮"]},
        "questions": [{"ask": both("Is the old spindle bent?"), "skip_when": "kubekey >= 4"}],
        "sources": [OLD, "https://example.com/flywheel", NEW],
        "examples": {"match": [ERROR]},
    }
    return Knowledge([Entry.model_validate(entry)], knowledge.tables)


@pytest.mark.parametrize(
    ("context", "steps"),
    [
        ("kk", ["old", "new"]),
        ("kk 3.1.7", ["old"]),
        ("kk 4", ["new"]),
        (KUBEKEY_3_LOG, ["old"]),
        (f"kk 4.0.5, and this is from the old one:\n{KUBEKEY_3_LOG}", ["new"]),
    ],
)
def test_the_release_line_is_asked_for_only_while_it_is_open(two_lines, context, steps):
    result = diagnose(f"{context}\n{ERROR}", two_lines)
    assert [step.en for step in result.steps] == steps
    assert ("fact#kubekey" in [ask.key for ask in result.questions]) == (len(steps) == 2)


@pytest.mark.parametrize(("release", "is_asked"), [("3.1.7", True), ("4.0.5", False)])
def test_a_question_for_another_line_is_left_out(two_lines, release, is_asked):
    asked = [ask.text.en for ask in diagnose(f"kk {release}\n{ERROR}", two_lines).questions]
    assert ("Is the old spindle bent?" in asked) == is_asked


@pytest.mark.parametrize(("release", "shown", "hidden"), [("3.1.7", OLD, NEW), ("4.0.5", NEW, OLD)])
def test_the_sources_shown_are_of_the_persons_line(two_lines, release, shown, hidden):
    reply = compose(diagnose(f"kk {release}\n{ERROR}", two_lines), two_lines)
    assert shown in reply.blocks[-1].text and hidden not in reply.blocks[-1].text
