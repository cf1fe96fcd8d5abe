"""Removing secrets from text before it is stored, logged or echoed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from bot.paste.wrapping import unwrap
from knowledge.matching.folding import clean, lower_in_place

MARK = "[redacted]"
# A part this long may be the start of a split paste. Apps cut at a line's end where they can, so a
# part may be far shorter than their limit.
LIKELY_CUT = 1500

# Published defaults and plain words are not secrets, and entries match on some of them.
_HARMLESS = re.compile(
    r"\[redacted\].*|p@88w0rd\W?"
    r"|admin|yes|no|null|none|true|false|\*+|x{3,}|<[\w -]+>|\$\{?[a-z_]+\}?|\{\{.*|\W*|~?(?:/[a-z_.-]+)+/?",
    re.I,
)
_QUOTE = r"""\\{0,3}["'`]"""
_ASSIGN = rf"(?:{_QUOTE}|\*)?[ \t]*[:=][ \t]*"
_QUOTED = (
    r"""\\{1,3}"(?P<escaped>[^"\n]{0,400}?)\\{1,3}"|"(?P<double>(?:\\.|[^"\\\n]){0,400})(?:"|$)"""
    r"""|'(?P<single>(?:''|[^'\n]){0,400})(?:'|$)"""
)
_VALUE = rf"""(?:{_QUOTED}|["']?(?P<bare>(?:[^\s,}}]|[,}}](?=[^\s,}}])(?!\w+:)){{1,400}}))"""
_WRAPPED_VALUE = rf"(?:\n[ \t]*(?=[\"']|[^\s:]+[ \t]*[,}}]))?{_VALUE}"
_BLOB = r"(?P<blob>[\w+/=.~-]{12,}(?:[ \t]*\n[ \t]*[\w+/=-]{4,}(?=[ \t]*(?:\n|$)))*)"
_SPOKEN = rf"(?:{_QUOTED}|(?P<spoken>(?=[!-~]{{0,99}}[\d!@#$%^&*_])(?![\d.]{{7,15}}:\d)[!-+\--~]{{4,100}}))"


class Rule(NamedTuple):
    kind: str
    keywords: tuple[str, ...]
    # Matched where a keyword starts. Whichever named group took part is the secret.
    pattern: str


# Every repeat that can fail is bounded, so that a text full of keywords costs linear time.
_RULES = (
    Rule("password", ("password", "passwd", "passphrase", "_pass", "pwd", " pass:", "\npass:"),
         rf"(?<!\[sudo\] )(?<!invalid )(?<!incorrect )\s?\w{{1,40}}(?<!authentication){_ASSIGN}"
         rf"(?![a-z]+ [a-z]+\b(?![:=])|[a-z]+: |[|>]-?\n){_WRAPPED_VALUE}"),
    Rule("password", ("password", "passwd"), r"\w{1,40}:[ \t]*[|>]-?\n[ \t]+(?P<block>[^\n]+)"),
    Rule("password", ("password", "passwd"), rf"\w{{1,40}} (?:for \w{{1,20}} )?(?:is |was |to )?{_SPOKEN}"),
    Rule("password", ("password",), rf"\w{{1,40}}\s+value:[ \t]*{_VALUE}"),
    Rule("password", ("密码是", "密码为"), r"...\s?(?P<word>[a-z]{6,40})(?![!-~])"),
    Rule("password", ("admin/", "root/"), rf"(?<![/a-z0-9_.~-])\w+/(?![\w.-]*[/.:]\w)(?=[!-~]{{6}}){_SPOKEN}"),
    Rule("password", ("echo ",),
         r"echo ['\"]?(?:\w{1,40}:)?(?P<piped>[^\s'\"|]{1,200})['\"]? ?\| ?"
         r"(?:sudo -s|(?:sudo )?chpasswd|[^\n]{0,99}stdin)"),
    Rule("password", ("mysql ", "redis-cli "), rf"\S+ (?:[^\n]{{0,99}}? )?(?:-p(?=\S)|-a ){_VALUE}"),
    Rule("password", ("htpasswd ",), r"htpasswd -\w*b\w* (?:\S{1,200} ){1,2}(?P<last>[^\s>|]{1,200})"),
    Rule("password", ("密码", "口令"), rf"..(?:都?[是为]|设置[成为]|改[成为])?[ :=]*{_SPOKEN}"),
    Rule("password", ("--password", "--creds", "--dest-creds", "--src-creds", "--docker-password"),
         rf"[\w-]{{1,40}}(?<!-stdin)[ =]{_VALUE}"),
    Rule("password", ("sshpass",), rf"sshpass +-p *{_VALUE}"),
    Rule("registry_login", (" login ",), rf" login (?:[^\n]{{0,200}}? )?-p[ =]?{_VALUE}"),
    Rule("registry_login", (" -u", " --user "),
         r" (?:-u ?|--user )['\"]?(?!\d+:)[\w.@$-]{1,80}:(?P<password>[^\s'\"]{1,200})"),
    Rule("registry_login", ("://",), r"://[^\s/:@]{1,100}:(?P<password>[^\s/]{1,200})@[\w\[]"),
    Rule("registry_login", ("auth", "dockerconfigjson"),
         rf"(?:auth|dockerconfigjson){_ASSIGN}(?:{_QUOTE})?(?=\S{{0,99}}[\d=]){_BLOB}"),
    Rule("token", ("jwtsecret", "clientsecret", "client_secret", "secretkey", "secret_key", "accesskey",
                   "access_key", "apikey", "api_key", "restsecret", "userkey", "adminkey"),
         rf"\w{{1,40}}{_ASSIGN}{_WRAPPED_VALUE}"),
    Rule("token", ("secret",), rf"secret{_ASSIGN}(?![a-z0-9]+-[a-z]){_SPOKEN}"),
    Rule("private_key", ("privatekey",), rf"privatekey{_ASSIGN}(?:{_QUOTE})?(?!-|/){_BLOB}"),
    Rule("token", ("token",),
         rf"token(?:{_ASSIGN}| +)(?:{_QUOTE})?(?=[\w+/=.~-]{{0,99}}\d|\w{{6}}\.\w{{16}}\b){_BLOB}"),
    Rule("token", ("bearer ", "authorization: basic "), rf"(?:bearer|authorization: basic) (?=\S{{0,99}}[\d=]){_BLOB}"),
    Rule("token", ("eyj",), r"(?<![\w+/])(?P<jwt>eyj[\w-]{8,}\.[\w-]{8,}\.[\w-]*)"),
    Rule("token", ("xoxb-", "xoxp-", "xapp-", "ghp_"), r"(?P<token>\w{3,4}[-_][\w-]{10,})"),
    Rule("certificate_key", ("certificate-key", "certificatekey", "certificate key"),
         r"certificate.?key[\s\\\"':=n]{1,20}(?P<key>[0-9a-f]{8,}(?:\n[0-9a-f]{4,}\b(?!:))?)"),
    Rule("private_key", ("-----begin",),
         r"-----begin [a-z ]*private key-----(?P<key>(?:(?:\s|\\+[nr])*(?:[a-z0-9+/=]{16,}|"
         r"(?:proc-type|dek-info):[^\n]*|[a-z0-9+/=]+(?=(?:\s|\\+[nr])*(?:-----end|\Z))))+)"),
    Rule("kubeconfig", ("key-data", "certificate-data", "authority-data", "kubeconfig", "tls.key"),
         rf"[\w.-]{{1,40}}{_ASSIGN}(?:[|>]-?)?\s*(?:{_QUOTE})?(?=[a-z0-9+/]{{24}})(?!/){_BLOB}"),
    # The body of a key or kubeconfig whose heading was cut off.
    Rule("private_key", ("ls0tls1",), rf"{_BLOB}"),
)  # fmt: skip
# Secrets with a shape and no keyword: each is found from a fixed character within it.
_SHAPES = (
    re.compile(r"\.(?<=(?<![\w.-])[a-z0-9]{6}\.)(?=[a-z]*\d)[a-z0-9]{16}(?![\w-]|\.\w)"),
    re.compile(r":(?<=\d{6}:)(?=[\w-]*[g-z])[\w-]{35}(?![\w-])"),
)


class Redacted(NamedTuple):
    text: str
    kinds: tuple[str, ...]
    # No secret itself: what the next part of a split paste is read after.
    carry: str


class _Secret(NamedTuple):
    start: int
    end: int
    keyword_at: int
    kind: str


# Most texts need few of the rules, and compiling them all would slow every start.
_compiled = cache(re.compile)


@cache
def _finder() -> tuple[AhoCorasick, list[Rule]]:
    keywords = [keyword for rule in _RULES for keyword in rule.keywords]
    rules = [rule for rule in _RULES for _ in rule.keywords]
    return AhoCorasick(keywords), rules


def _secrets(lower: str) -> Iterator[_Secret]:
    keywords, rules = _finder()
    covered = 0
    for index, start, _ in keywords.find_matches_as_indexes(lower, overlapping=True):
        kind, _, pattern = rules[index]
        match = _compiled(pattern).match(lower, start) if start >= covered else None
        if match and match.lastgroup and not _HARMLESS.fullmatch(match[match.lastgroup]):
            covered = match.end(match.lastgroup)
            yield _Secret(match.start(match.lastgroup), covered, start, kind)
    for shape in _SHAPES:
        for match in shape.finditer(lower):
            yield _Secret(match.start() - 6, match.end(), match.start() - 6, "token")


def redact(text: str, carry: str = "") -> Redacted:
    """Cleans the text, since colours, wraps and curly quotes hide a secret, and redacts it."""
    whole = carry + unwrap(clean(text))
    parts: list[str] = []
    kinds: set[str] = set()
    done, last = len(carry), None
    for secret in sorted(_secrets(lower_in_place(whole))):
        if secret.end > done:
            is_new = secret.start >= done or not parts
            parts += [whole[done : secret.start], MARK] * is_new
            done, last = secret.end, secret
            kinds.add(secret.kind)
    redacted = "".join(parts) + whole[done:]
    is_cut = len(whole) >= LIKELY_CUT
    if last and not whole[done:].strip() and (is_cut or last.kind == "private_key"):
        # The filler stands for the part of the secret that has been seen.
        carry = whole[last.keyword_at : last.start] + "0" * 24
    else:
        carry = redacted[-60:] if is_cut else ""
    return Redacted(redacted, tuple(sorted(kinds)), carry)
