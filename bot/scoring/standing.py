"""What the checks' readings and the person's answers say of each entry."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from bot.observation.model import Result
from knowledge.base import Knowledge
from knowledge.model.checks import BUILT_IN, EMPTY
from knowledge.model.schema import Link


@dataclass
class Standing:
    """Each holds the results that say so, with only the readings that do."""

    proofs: list[Result] = field(default_factory=list)
    hints: list[Result] = field(default_factory=list)
    refutations: list[Result] = field(default_factory=list)
    # Its line is not in the log, or another answer was chosen.
    misses: list[Result] = field(default_factory=list)

    @property
    def is_proved(self) -> bool:
        return any(not self._is_against(proof.host) for proof in self.proofs)

    @property
    def is_refuted(self) -> bool:
        hosts = [result.host for result in (*self.proofs, *self.hints)] or [""]
        return all(map(self._is_against, hosts))

    def _is_against(self, host: str) -> bool:
        """One node's soundness says nothing of another."""
        return any(not (host and r.host) or r.host == host for r in self.refutations)


def standings(
    results: Sequence[Result], knowledge: Knowledge, named: Collection[str] = ()
) -> dict[str, Standing]:
    """An entry that the person's own error or words have `named` needs no `given` besides."""
    found: defaultdict[str, Standing] = defaultdict(Standing)
    read = {(f"{r.key}:{name}", r.host) for r in results for name in r.readings}

    def is_given(link: Link, host: str) -> bool:
        """On the same host, unless either is of the whole cluster."""
        hosts = [other for name, other in read if name in link.given]
        return not link.given or any(other == host or not (other and host) for other in hosts)

    for result in results:
        for id_ in result.points_to:
            (found[id_].hints if result.points_to[1:] else found[id_].proofs).append(result)
        for id_ in result.against:
            found[id_].refutations.append(result)
        for id_ in result.passed_over:
            found[id_].misses.append(result)
        for id_, link in knowledge.links.get(result.key, ()):
            _apply(link, result, id_ in named or is_given(link, result.host), found[id_])
    return {id_: standing for id_, standing in found.items() if id_ in knowledge.entries}


def _apply(link: Link, result: Result, is_given: bool, standing: Standing) -> None:
    def having(names: list[str]) -> list[Result]:
        readings = [name for name in result.readings if name in names]
        return [result.model_copy(update={"readings": readings})] if readings else []

    if proof := having(link.proves):
        (standing.proofs if is_given else standing.hints).extend(proof)
    elif hint := having(link.suggests):
        standing.hints += hint
    elif refutation := having(link.refutes):
        standing.refutations += refutation
    elif any(name == EMPTY or name not in BUILT_IN for name in result.readings):
        standing.misses.append(result)
