"""PDF files: the text layer, and OCR for scanned pages."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
from pypdfium2 import raw

from mishu.documents.extract import Gap, Part, Scan
from mishu.documents.forms import filled_text
from mishu.documents.kinds import Unreadable

if TYPE_CHECKING:
    from mishu.documents.ocr import Ocr

OCR_SIDE = 1600
# A scan can still carry text: a page number, the scanner's name or a signing service's stamp.
# Each pair is fewer characters than this, beside pictures on more than this share of the page.
_SCANS = ((40, 0.1), (200, 0.6))
# Ligatures, and the radicals that some PDF writers put for look-alike Chinese characters.
_LOOK_ALIKES = re.compile("[\u2f00-\u2fdf\uf900-\ufb06]")


def read_pdf(content: bytes) -> Iterator[Part]:
    with closing(_open(content)) as document:
        if document.get_formtype() == raw.FORMTYPE_XFA_FULL:
            yield Gap("unsupported")  # its pages only ask for Adobe's reader
        for number in range(1, len(document) + 1):
            try:
                with closing(document[number - 1]) as page:
                    text = _text(page)
                    is_scan = _is_scan(page, text)
            except pdfium.PdfiumError:
                yield Gap("corrupt", pages=(number,))
                continue
            if text.strip():
                yield text
            if is_scan:
                yield Scan(number)


def read_scanned_page(content: bytes, number: int, ocr: "Ocr") -> list[str]:
    """The lines that the page shows and its text layer lacks."""
    with closing(_open(content)) as document, closing(document[number - 1]) as page:
        known = "".join(_text(page).split())
        picture = page.render(scale=OCR_SIDE / max(page.get_size())).to_pil().convert("RGB")
    return [line for line in ocr.read(picture) if "".join(line.split()) not in known]


def _open(content: bytes) -> pdfium.PdfDocument:
    try:
        document = pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("encrypted", "it needs a password") from None
        raise
    document.init_forms()
    return document


def _text(page: pdfium.PdfPage) -> str:
    text = filled_text(page, page.get_textpage())
    return _LOOK_ALIKES.sub(lambda odd: unicodedata.normalize("NFKC", odd[0]), text)


def _is_scan(page: pdfium.PdfPage, text: str) -> bool:
    if not text.strip():
        return next(page.get_objects(), None) is not None  # a picture, or letters as outlines
    if not (shares := [share for few, share in _SCANS if len(text) < few]):
        return False
    width, height = page.get_size()
    boxes = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in boxes)
    return bool(covered > width * height * min(shares))
