"""Real files of each kind, made from text."""

from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

CHINESE_FONTS = (
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/System/Library/Fonts/STHeiti Medium.ttc",
)
PICTURES = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP", ".heic": "HEIF"}


def render(name: str, text: str) -> bytes:
    """A file showing `text`, of the kind that its name says. ` | ` separates xlsx cells."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in PICTURES:
        return encode(picture(text), PICTURES[suffix])
    writer = {".pdf": _pdf, ".docx": _docx, ".xlsx": _xlsx, ".pptx": _pptx}.get(suffix)
    if writer is None:
        return text.encode()
    out = BytesIO()
    writer(text.splitlines(), out)
    return out.getvalue()


def picture(text: str, size: int = 32):
    from PIL import Image, ImageDraw, ImageFont

    path = next((path for path in CHINESE_FONTS if Path(path).exists()), None)
    if path is None:
        pytest.skip("no Chinese font: install fonts-wqy-microhei")
    font = ImageFont.truetype(path, size)
    lines = text.splitlines() or [""]
    width = int(max(map(font.getlength, lines))) + 3 * size
    image = Image.new("RGB", (width, (2 * len(lines) + 2) * size), "#f4f2ea")
    for at, line in enumerate(lines):
        ImageDraw.Draw(image).text((1.5 * size, (2 * at + 1.4) * size), line, "#202020", font)
    return image


def encode(image, kind: str, **options) -> bytes:
    if kind == "HEIF":
        from pillow_heif import register_heif_opener

        register_heif_opener()
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def _pdf(lines, out):
    from reportlab.pdfbase import cidfonts, pdfmetrics
    from reportlab.pdfgen.canvas import Canvas

    pdfmetrics.registerFont(cidfonts.UnicodeCIDFont("STSong-Light"))
    canvas = Canvas(out, invariant=True)
    for start in range(0, max(len(lines), 1), 40):
        for at, line in enumerate(lines[start : start + 40]):
            # Text that runs off the page is not extracted.
            canvas.setFont("STSong-Light", min(12, 500 / max(len(line), 1)))
            canvas.drawString(45, 790 - 18 * at, line)
        canvas.showPage()
    canvas.save()


def _docx(lines, out):
    from docx import Document

    document = Document()
    for line in lines:
        document.add_paragraph(line)
    document.save(out)


def _xlsx(lines, out):
    from openpyxl import Workbook

    book = Workbook()
    for line in lines:
        book.active.append(line.split(" | "))
    book.save(out)


def _pptx(lines, out):
    from pptx import Presentation

    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text = "".join(lines[:1])
    slide.placeholders[1].text = "\n".join(lines[1:])
    deck.save(out)


def extracted(kind: str, content: bytes):
    """What the worker makes of a file, here and without OCR, or why it cannot."""
    from mishu.documents.extract import assemble, part_from
    from mishu.documents.worker import answer

    found = answer(kind, content)
    return found.get("reason") or assemble(map(part_from, found["parts"]))


def saved(document) -> bytes:
    document.save(out := BytesIO())
    return out.getvalue()


def zipped(files: dict[str, bytes | str]) -> bytes:
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def scanned(pages: list[str], kind: str = "PDF") -> bytes:
    first, *rest = map(picture, pages)
    return encode(first, kind, save_all=True, append_images=rest)
