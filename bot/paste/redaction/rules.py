"""The places where a secret is known to stand: after a key, in a command, in a sentence."""

from __future__ import annotations

import re
from typing import NamedTuple

from knowledge.lexicon import words

_QUOTE = r"""\\{0,3}["'`]"""
_ASSIGN = rf"(?:{_QUOTE}|\*\*?|\])?[ \t]*(?::=|=>|[:=])(?:\*\*(?= ))?[ \t]*"
# A quote closes a value only where the value could end, so that one inside it hides nothing.
_ENDS = (
    r"""(?=\\{0,3}["']?(?:[^!-~]|$|[;.](?!\S)|[})\]>/]+(?![a-z0-9])|,(?:[\s"'\\}]|$|[\w.]+[:=])))"""
)
_QUOTED = (
    rf"""\\{{1,3}}"(?P<escaped>[^"\n]{{0,400}}?)\\{{1,3}}"|`(?P<ticked>[^`\n]{{1,400}})`"""
    rf"""|"(?P<double>(?:\\.|[^\\\n]){{0,400}}?)(?:"{_ENDS}|\Z)"""
    rf"""|[ub]?'(?P<single>(?:''|[^\n]){{0,400}}?)(?:'{_ENDS}|\Z)"""
)
_BARE = r"(?:[^\s,}]|[,}](?=[^\s,}])(?!\w+:|[\w.]+=)){1,400}"
_VALUE = rf"""(?:{_QUOTED}|["']?(?P<bare>{_BARE}))"""
_NO_KEY = r"""(?!["']?[\w./-]{1,60}["']?:(?:\s|$)|[|>][+-]?\n|[{\[](?:\s|")|# |- )"""
# On the key's line, or alone on the next.
_ITS_VALUE = (
    rf"(?:\n(?=[ \t]+\S+[ \t]*(?:\n|$)|[ \t]*(?:[\"']|[^\s:]+[ \t]*[,}}]))[ \t]*)?{_NO_KEY}{_VALUE}"
)
# What starts like a token may be a password, and go on with a password's symbols.
_BLOB = (
    r"(?P<blob>[\w+/=.~-]{12}(?:[\w+/=.~!@#$%^*?-]|&(?!&|\w{1,40}=)|[(){}\[\]<>:]{1,3}[\w!@#$%^*])*"
    r"(?:[ \t]*\n[ \t]*[\w+/=-]{4,}(?=[ \t]*(?:\n|$)))*)"
)
_WORD = r"[!-+\--~]{4,100}"
_SPOKEN = rf"(?:{_QUOTED}|(?P<spoken>{_WORD}))"
_ARGUMENTS = r"(?:[^\n]|\\\n){0,200}?"
_USER = r"(?:root|admin|ubuntu|centos)"
_PASSWORD = ("password", "passwd", "passphrase", "passward", "pasword", "passowrd", "passwrod",
             "passord", "passwort", "pssword", "psw", "pwd")  # fmt: skip
_IN_CHINESE = ("密码", "密碼", "口令")


class Rule(NamedTuple):
    kind: str
    keywords: tuple[str, ...]
    # Matched, in lower case, where a keyword starts. Whichever named group took part is the secret.
    # A group called `spoken` or `doubtful` is one only if it looks the part.
    pattern: str


# Every repeat that can fail is bounded, so that a text full of keywords costs linear time.
RULES = (
    Rule("password", _PASSWORD,
         r"(?<!invalid )(?<!incorrect )(?<!/etc/)\w{1,40}"
         rf"(?<!authentication)(?<!file)(?<!path)(?<!name)(?<!ref)(?<!time){_ASSIGN}{_ITS_VALUE}"),
    Rule("password", ("pass", "pw"), rf"(?<!by)(?<!com)(?<!proxy_)(?:pass|pw){_ASSIGN}{_ITS_VALUE}"),
    Rule("password", ("auth_pass", "requirepass", "masterauth", "rootpw"), rf"\w+ +{_VALUE}"),
    Rule("password", _PASSWORD, r"\w{1,40}:[ \t]*[|>][+-]?\n[ \t]+(?P<block>[^\n]+)"),
    Rule("password", _PASSWORD, r"\w{1,40}>(?P<element>[^<\n]{1,200})</"),
    Rule("password", _PASSWORD, r"""(?<=[{,] )\w{1,40} ["'](?P<unkeyed>[^\n]{1,100}?)["'] ?[,}]"""),
    Rule("password", _PASSWORD,
         rf"\w{{1,40}} (?:(?:for|of|on) [\w .@-]{{1,30}}?)?(?: ?(?:is|was|to)\b:?\s|: ){_SPOKEN}"
         r"(?=[.,]?(?:\s*$|\n| (?:and|but|on|for|which)\b)|,)"),
    Rule("password", ("password", "passwd", "secret", "token", "_key", "_pass"),
         rf"""\w{{1,40}}["']?,?\s*["']?value{_ASSIGN}{_VALUE}"""),
    Rule("password", ("identified by",), rf"identified by\s{_VALUE}"),
    Rule("password", ("sudo -s", "-stdin", "chpasswd"), rf"[^\n<]{{1,200}}<<< ?{_VALUE}"),
    Rule("password", ("add_user ", "change_password ", "user add ", "alias set ", "config host add "),
         r"(?:\w+_\w+|user add|(?:alias set|config host add) \S{1,80} \S{1,200}) [\w.-]{1,80}[ :](?!-)"
         r"['\"]?(?P<doubtful>[^\s'\"]{1,200})"),
    Rule("password", ("/user:", "net user "), r"(?:/user:|net user )\S{1,100} (?![/*])\"?(?P<last>[^\s\"]{1,200})"),
    Rule("password", ("net use ",), r"net use (?:\S{1,4} )?\\\\\S{1,200} (?![/*])\"?(?P<last>[^\s\"]{1,200})"),
    Rule("password", ("auth ",), r"(?:(?<=> )|(?<![^\n]))auth (?P<doubtful>\S{1,200})(?![^\n])"),
    Rule("password", ("echo ", "printf "),
         r"(?:echo (?:-\w+ )?|printf (?:['\"]?%s(?:\\n)?['\"]? )?)"
         r"['\"]?(?:\w{1,40}:)?(?P<piped>[^\s|]{1,200}?)['\"]?\s?\|\s?"
         r"(?:sudo -s|(?:sudo )?(?:chpasswd|passwd|base64(?! -+d))|[^\n]{0,99}stdin)"),
    Rule("password", ("mysql", "redis-cli "),
         rf"(?:mysql(?:dump|admin)?\s(?:{_ARGUMENTS}\s)?-p(?=\S)|redis-cli\s(?:{_ARGUMENTS}\s)?-a\s){_VALUE}"),
    Rule("password", ("ldapsearch ", "ldapadd ", "ldapmodify ", "ldapwhoami "), rf"{_ARGUMENTS}\s-w\s(?!-){_VALUE}"),
    Rule("password", ("htpasswd ",), r"htpasswd -\w*b\w* (?:\S{1,200} ){1,2}(?P<last>[^\s>|]{1,200})"),
    Rule("password", _IN_CHINESE,
         rf"..[我都也就已经經设設置定成为為是的用了修改换统一均]{{0,8}}"
         rf"[ :=]*(?<![码碼令](?=[\"'`]))(?:{_USER}\s?[/ :]\s?)?{_SPOKEN}"),
    Rule("password", ("-password", "-passwd", "-pass ", "-creds", "-secret-key"),
         rf"(?:(?<=-)|(?<=-docker)|(?<=-dest)|(?<=-src)|(?<=-registry)|(?<=-admin)|(?<=-http)|(?<=-proxy))"
         rf"-(?:pass(?:word|wd)?|creds|secret-key)(?:\s+|=)(?!-){_VALUE}"),
    Rule("password", ("sshpass", "useradd ", "usermod ", "ipmitool "),
         rf"(?:sshpass|(?:useradd|usermod|ipmitool)(?:\s{_ARGUMENTS})??)\s+-p\s*{_VALUE}"),
    Rule("registry_login", ("login",), rf"login(?:\s{_ARGUMENTS})?\s-p(?:\s+|=)?{_VALUE}"),
    Rule("password", ("-u ",), r"(?<!\S)-u \S{1,80} -p (?!\d{1,5}(?::\d+)?\s)['\"]?(?P<doubtful>[^\s'\"]{1,200})"),
    Rule("password", ("-u ",), r"(?<!\S)-u ['\"]?[\w.-]{1,80}[%,](?P<doubtful>[^\s'\"]{1,200})"),
    Rule("registry_login", ("-u", "-user"),
         r"(?:(?<!\S)-u\s?|(?:(?<=-)|(?<=-proxy))-user[\s=])['\"]?(?!\d+:)[\w.@$-]{1,80}:"
         r"(?P<password>\S{1,200}?)['\"]?(?!\S)"),
    Rule("registry_login", ("://", "proxy="),
         r"(?:://|proxy=['\"]?(?!\w+://))[^\s/:\"',]{0,100}:(?!\d{2,5}[/\"',])(?P<password>\S{1,200})"
         r"@(?!sha256)[\w\[]"),
    Rule("registry_login", ("auth", "dockerconfigjson", "dockercfg"),
         rf"(?:auth|dockerconfigjson|dockercfg){_ASSIGN}\s?(?:{_QUOTE})?(?=\S{{0,99}}[\d=]|\w{{24}}){_BLOB}"),
    Rule("password", (".auth=",), rf"\.auth={_VALUE}"),
    Rule("token", ("jwtsecret", "clientsecret", "client_secret", "secretkey", "secret_key", "secret-key",
                   "accesskey", "access_key", "access-key", "apikey", "api_key", "api-key", "restsecret",
                   "userkey", "adminkey", "adminsecret", "usersecret", "appsecret", "app_secret"),
         rf"(?:[a-z]{{3,6}}-key|\w{{1,40}})(?:[_-]id)?(?<!name)(?<!ref)(?<!namespace){_ASSIGN}{_ITS_VALUE}"),
    Rule("token", ("token", "_login"),
         rf"_?[a-z]{{5}}{_ASSIGN}(?:{_QUOTE})?(?P<doubtful>[\w!@#$%^*+-]{{6,40}})(?![\w.:/=-])"),
    Rule("token", ("secret", "credential"),
         rf"(?:secret|credentials?){_ASSIGN}(?:{_QUOTE})?(?P<doubtful>[!#-&(-+\--|]{{6,400}})"),
    Rule("private_key", ("privatekey", "private_key"),
         rf"private_?key(?:_?content)?{_ASSIGN}(?:[|>]-?)?\s*(?:{_QUOTE})?(?![-~.]|/[a-z]+/){_BLOB}"),
    Rule("token", ("key",), rf"key{_ASSIGN}(?:{_QUOTE})?(?P<doubtful>[a-z0-9+/]{{20,}}=*)(?![\w.-])"),
    Rule("token", ("token",),
         rf"token(?:{_ASSIGN}|\s+)(?:{_QUOTE})?(?=[\w+/=.~-]{{0,99}}\d|\w{{6}}\.\w{{16}}\b){_BLOB}"),
    Rule("token", ("token",), rf"token{_ASSIGN}(?:{_QUOTE})?(?P<word>[a-z]{{16,}})(?![\w.:-])"),
    Rule("token", ("bearer", "authorization: basic"),
         rf"(?:bearer|authorization: basic)\s(?=\S{{0,99}}[\d=]|\w{{20}}){_BLOB}"),
    Rule("token", ("eyj",), r"(?<![\w+/])(?P<jwt>eyj[\w-]{8,}\.[\w-]{8,}\.[\w-]*)"),
    Rule("token", ("xoxb-", "xoxp-", "xapp-", "ghp_", "gho_", "ghs_", "glpat-", "github_pat_", "dckr_pat_"),
         r"(?P<token>[a-z]{3,6}[-_][\w-]{10,})"),
    Rule("token", ("akia", "akid", "ltai"), r"(?<!\w)(?P<doubtful>[a-z0-9]{14,40})\b"),
    Rule("token", ("hooks.slack.com/services/", "/send?key="), r"\S+?(?:services/|=)(?P<hook>[\w/-]{16,})"),
    Rule("certificate_key", ("certificate-key", "certificatekey", "certificate key", "certificate_key"),
         r"certificate.?key[\s\\\"':=n]{1,20}(?P<key>[0-9a-f]{64}|[0-9a-f]{8,}(?:\n[0-9a-f]{4,}\b(?!:))?)"),
    Rule("private_key", ("-----begin",),
         r"-----begin\s[a-z\s]*private\skey-----(?P<key>(?s:.){16,8000}?)\n?-----end"),
    Rule("private_key", ("-----begin",),
         r"-----begin\s[a-z\s]*private\skey-----(?P<key>(?:(?:\s|\\+[nr])*+(?:[a-z0-9+/=]{16,}+|"
         r"(?:proc-type|dek-info):[^\n]*|[a-z0-9+/=]++(?=\n[a-z0-9+/=]{16}|(?:\s|\\+[nr])*+(?:-|\Z))))+)"),
    Rule("kubeconfig", ("key-data", "certificate-data", "authority-data", "kubeconfig", "tls.key"),
         rf"[\w.-]{{1,40}}{_ASSIGN}(?:[|>]-?)?\s*(?:{_QUOTE})?(?=[a-z0-9+/]{{24}})(?!/[a-z]+/){_BLOB}"),
    # The body of a key or kubeconfig whose heading was cut off.
    Rule("private_key", ("ls0tls1", "b3blbnnzac1r"), _BLOB),
    Rule("private_key", ("mii",), rf"(?<!\S)(?=[a-z0-9+/]{{60}}){_BLOB}"),
)  # fmt: skip


class Shape(NamedTuple):
    """A secret with no keyword, found from a fixed character within it."""

    pattern: re.Pattern[str]
    characters_before: int


SHAPES = (
    Shape(re.compile(r"\.(?<=(?<![\w.-])[a-z0-9]{6}\.)(?=[a-z]*\d)[a-z0-9]{16}(?![\w-]|\.\w)"), 6),
    Shape(re.compile(r":(?<=\d{6}:)(?=[\w-]*[g-z])[\w-]{35}(?![\w-])"), 6),
)
# Go's MySQL address has its keyword after the password.
DATA_SOURCE = re.compile(r"\w:(\S{1,100})@tcp\($")

# Near these, whatever looks like a secret is taken for one.
PASSWORD_WORDS = (*_PASSWORD, *_IN_CHINESE, "pass ", "pass\n", "pw ")
CREDENTIAL_WORDS = words("credential_words")
# Only the word straight after one of these is looked at.
USER_NAMES = ("root", "admin", "ubuntu", "centos")
