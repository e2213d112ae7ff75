"""What was typed into a PDF's form fields, or onto its page, put beside the printed labels."""

import ctypes
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_NEAR = 14  # points: about a line

Box = tuple[float, float, float, float]  # left, bottom, right, top


class _Answer(NamedTuple):
    box: Box
    name: str
    value: str
    is_tick: bool = False


def filled_text(page: pdfium.PdfPage, printed: pdfium.PdfTextPage) -> str:
    answers = sorted(_answers(page), key=lambda answer: answer.box)
    if not answers:
        return str(printed.get_text_range())
    count = printed.count_chars()
    characters = [chr(raw.FPDFText_GetUnicode(printed, at)) for at in range(count)]
    boxes = {at: printed.get_charbox(at) for at in range(count) if characters[at].strip()}
    unplaced = []
    for answer in answers:
        before, after, above = _neighbours(answer.box, boxes)
        if answer.is_tick and after is not None:
            characters[after] = f"{answer.value} {characters[after]}"
        elif (at := above if before is None else before) is not None:
            characters[at] += f" {answer.value} "
        else:
            unplaced.append(f"{answer.name}: {answer.value}" if answer.name else answer.value)
    return "\n".join(["".join(characters), *unplaced])


def _neighbours(field: Box, boxes: dict[int, Box]) -> tuple[int | None, int | None, int | None]:
    """The last character before the field on its line, one just after it, and the last above."""
    left, bottom, right, top = field
    level = [at for at, box in boxes.items() if bottom <= (box[1] + box[3]) / 2 <= top]
    before = [at for at in level if boxes[at][0] < left]
    after = [at for at in level if -2 <= boxes[at][0] - right <= _NEAR]
    above = [
        at for at, box in boxes.items() if -2 <= box[1] - top <= _NEAR and left <= box[2] <= right
    ]
    return max(before, default=None), min(after, default=None), max(above, default=None)


def _answers(page: pdfium.PdfPage) -> Iterator[_Answer]:
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, number)
        try:
            if note and (answer := _answer(page.formenv, note)) and answer.value.strip():
                yield answer
        finally:
            raw.FPDFPage_CloseAnnot(note)


def _answer(form: Any, note: Any) -> _Answer | None:
    rect, kind = raw.FS_RECTF(), raw.FPDFAnnot_GetSubtype(note)
    if raw.FPDFAnnot_GetFlags(note) & _UNSEEN or not raw.FPDFAnnot_GetRect(note, rect):
        return None
    (left, right), (bottom, top) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
    box = (left, bottom, right, top)
    if kind == raw.FPDF_ANNOT_FREETEXT:
        return _Answer(box, "", _string(partial(raw.FPDFAnnot_GetStringValue, note, b"Contents")))
    if kind != raw.FPDF_ANNOT_WIDGET:
        return None
    if not form:  # joining or splitting files leaves the fields and loses their form
        name, value = (
            _string(partial(raw.FPDFAnnot_GetStringValue, note, key)) for key in (b"T", b"V")
        )
        return _Answer(box, name, "" if value == "Off" else value)
    name = _string(partial(raw.FPDFAnnot_GetFormFieldAlternateName, form, note))
    name = name or _string(partial(raw.FPDFAnnot_GetFormFieldName, form, note))
    field = raw.FPDFAnnot_GetFormFieldType(form, note)
    if field in _TICKED:
        return _Answer(box, name, "☑" if raw.FPDFAnnot_IsChecked(form, note) else "☐", True)
    is_secret = raw.FPDFAnnot_GetFormFieldFlags(form, note) & raw.FPDF_FORMFLAG_TEXT_PASSWORD
    if field not in _TYPED or is_secret:
        return None
    chosen = [
        _string(partial(raw.FPDFAnnot_GetOptionLabel, form, note, at))
        for at in range(raw.FPDFAnnot_GetOptionCount(form, note))
        if raw.FPDFAnnot_IsOptionSelected(form, note, at)
    ]
    value = ", ".join(chosen) or _string(partial(raw.FPDFAnnot_GetFormFieldValue, form, note))
    return _Answer(box, name, " ".join(value.split()))


def _string(get: Callable[[Any, int], int]) -> str:
    """PDFium's way to give a string: ask for its size, and then for it."""
    size = get(None, 0)
    buffer = ctypes.create_string_buffer(size)
    get(ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[: max(size - 2, 0)].decode("utf-16-le", "replace")
