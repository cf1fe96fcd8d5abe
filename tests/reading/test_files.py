import gzip
import io
import random
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from bot.attachments import File, read_message
from bot.attachments.condense import condense
from bot.attachments.screenshot import Box, read_screenshot, rebuild_lines
from bot.attachments.unpack import decode
from bot.diagnosis import conclude
from bot.limits import LARGEST_FILE, LARGEST_UNPACKED, MOST_ARCHIVE_MEMBERS
from evaluation.screenshots import screenshot
from tests import samples

LOG = "安装到一半失败了，请帮忙看看\n" + samples.UNDEFINED_VARIABLE.replace(
    "fatal", "\x1b[0;31mfatal"
)
JUNK = random.Random(1).randbytes(4000)


def zipped(members):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return saved.getvalue()


def tarred(members, mode="w:gz"):
    saved = io.BytesIO()
    with tarfile.open(fileobj=saved, mode=mode) as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return saved.getvalue()


def picture(size):
    saved = io.BytesIO()
    Image.new("1", size).save(saved, "PNG")
    return saved.getvalue()


READABLE = {
    **{
        name: LOG.replace("\n", "\r\n").encode(name)
        for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk")
    },
    "cut in a character": f"{LOG}\n失".encode()[:-1],
    "tar.xz": tarred({"a.log": LOG.encode()}, "w:xz"),
    "tar.bz2": tarred({"a.log": LOG.encode()}, "w:bz2"),
    "gz": gzip.compress(LOG.encode()),
    "zip": zipped({"logs/": b"", "core": JUNK, "logs/a.log": LOG.encode("gbk")}),
    "tar.gz": tarred({"../a.log.gz": gzip.compress(LOG.encode()), "empty": b""}),
}


@pytest.mark.parametrize("form", READABLE)
def test_a_log_reads_the_same_however_it_was_saved(knowledge, form):
    seen, refusals = read_message("", [File("log", READABLE[form])], knowledge)
    result = conclude(seen, knowledge)
    assert (result.first, result.language) == ("installer-config-version-mismatch", "zh")
    assert (len(seen.ignored), refusals) == (3, [])


def test_a_stray_byte_does_not_lose_a_log(knowledge):
    data = samples.ETCD.encode() + b"\n\xff\x81 \n"
    seen, _ = read_message("", [File("log", data)], knowledge)
    assert conclude(seen, knowledge).first == "etcd-slow-or-unstable"


REFUSED = {
    "empty": lambda: b" \n",
    "binary": lambda: JUNK,
    "binary elf": lambda: b"\x7fELF\x02\x01\x01" + bytes(500),
    "damaged": lambda: gzip.compress(LOG.encode())[:-30],
    "damaged xz": lambda: READABLE["tar.xz"][:40] + JUNK,
    "damaged png": lambda: picture((50, 50))[:20],
    "file_too_large": lambda: b"a" * (LARGEST_FILE + 1),
    "unpacked_too_large gz": lambda: gzip.compress(bytes(LARGEST_UNPACKED + 1), 1),
    "unpacked_too_large zip": lambda: zipped(
        {str(n): b"a" for n in range(MOST_ARCHIVE_MEMBERS + 1)}
    ),
    "image_too_large": lambda: picture((8000, 8000)),
    "no_text_in_image": lambda: picture((200, 200)),
    "no_text_in_image tall": lambda: picture((60, 2400)),
    "no_text_in_image flat": lambda: picture((30000, 1)),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refused_file_is_named_and_the_text_is_still_read(knowledge, name):
    seen, refusals = read_message(samples.ETCD, [File("x.bin", REFUSED[name]())], knowledge)
    assert refusals == [("x.bin", name.split()[0])]
    assert conclude(seen, knowledge).first == "etcd-slow-or-unstable"


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_screenshot_is_diagnosed_and_sets_no_language(knowledge, theme):
    seen, _ = read_message("", [File("shot.jpg", screenshot(samples.ETCD, theme))], knowledge)
    assert (conclude(seen, knowledge).first, seen.language) == ("etcd-slow-or-unstable", None)


def test_the_boxes_of_a_line_are_joined_and_asterisks_restored():
    boxes = [
        Box(210, 400, 11, 20, "Upgrade CRDs] 米米水水米"),
        Box(0, 100, 40, 20, "etcdserver: lea"),
        Box(0, 200, 10, 20, "TASK [ks-core |"),
        Box(92, 300, 41, 20, "ader changed"),
    ]
    assert rebuild_lines(boxes) == "TASK [ks-core | Upgrade CRDs] ***\netcdserver: leader changed"


@given(st.text(st.characters(min_codepoint=0x4E00, max_codepoint=0x9FA5), min_size=1, max_size=6))
def test_utf8_with_a_few_chinese_characters_is_read_as_utf8(name):
    text = samples.CONFIG.replace("sample", name)
    assert decode(text.encode()) == text


def test_a_cause_in_the_middle_of_a_huge_log_is_found(knowledge):
    filler = b"a\nb\n" * 3_000_000
    data = gzip.compress(filler + samples.UNDEFINED_VARIABLE.encode() + filler, 1)
    seen, _ = read_message("", [File("huge.gz", data)], knowledge)
    assert conclude(seen, knowledge).first == "installer-config-version-mismatch"
    assert len(seen.ignored) == 3


@pytest.mark.parametrize("line", ["401 Unauthorized", "Aborted (core dumped)", "socat: 未找到命令"])
def test_a_huge_log_keeps_every_kind_of_error_line(line):
    filler = "a\nb\n" * 200_000
    assert line in condense([f"{filler}{line}\n{filler}"])[0].split("\n")


def test_a_run_of_nuls_left_by_a_crash_is_skipped():
    assert decode(b"before\n" + bytes(4096) + b"after") == "before\nafter"


@pytest.mark.parametrize(
    ("size", "background", "ink"),
    [
        ((3400, 18), "white", "black"),
        ((500, 60), (0, 0, 0, 0), "black"),
        ((500, 60), (255, 255, 255, 0), "white"),
    ],
    ids=["thin crop", "dark on transparent", "light on transparent"],
)
def test_an_odd_picture_is_read(size, background, ink):
    image, saved = Image.new("RGBA", size, background), io.BytesIO()
    font = ImageFont.truetype("DejaVuSansMono.ttf", 15)
    ImageDraw.Draw(image).text((2, 0), "etcdserver: request timed out", ink, font)
    image.save(saved, "PNG")
    assert read_screenshot(saved.getvalue()) == "etcdserver: request timed out"
