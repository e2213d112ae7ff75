import pytest
from PIL import Image, ImageOps

from mishu.documents import pictures
from mishu.documents.extract import Scan
from mishu.documents.ocr import Ocr
from mishu.documents.worker import answer
from tests.support.files import encode, picture

TEXT = "毕业证书\n学生林晓于2021年毕业\nMaster of Computer Science"


@pytest.fixture(scope="module")
def read():
    ocr = Ocr()
    return lambda *file, **options: "".join(
        answer("picture", encode(*file, **options), Scan(0), ocr)["parts"]
    )


@pytest.mark.parametrize("degrees", [0, 8, 90, 100, 180, 262])
def test_lines_come_in_order_whichever_way_up(read, degrees):
    turned = picture(TEXT).rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor="white")
    assert read(turned, "JPEG") == TEXT


def test_a_camera_orientation_is_applied(read):
    exif = Image.Exif()
    exif[0x0112] = 5  # mirrored too, which no turning would mend
    assert read(picture(TEXT).transpose(Image.Transpose.TRANSPOSE), "JPEG", exif=exif) == TEXT


def test_heic_is_read(read):
    assert read(picture(TEXT), "HEIF") == TEXT


def test_black_on_transparent_is_read(read):
    clear = Image.new("RGBA", picture("合同").size)
    clear.putalpha(ImageOps.invert(picture("合同").convert("L")))
    assert read(clear, "PNG") == "合同"


def test_a_row_of_cells_is_one_line(read):
    assert read(picture(f"姓名{' ' * 20}林晓\n民族{' ' * 20}汉族"), "PNG") == "姓名 林晓\n民族 汉族"


@pytest.mark.parametrize("size", [(200, 150), (1, 1), (3000, 9)])
def test_a_picture_without_writing_is_empty(read, size):
    assert read(Image.new("RGB", size, "skyblue"), "PNG") == ""


def test_too_many_pixels_are_refused_before_decoding(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS", 99)
    content = encode(Image.new("1", (10, 10)), "PNG")
    assert answer("picture", content, Scan(0), Ocr())["reason"] == "too_large"


def test_a_cut_off_picture_is_corrupt():
    assert (
        answer("picture", encode(picture(TEXT), "PNG")[:999], Scan(0), Ocr())["reason"] == "corrupt"
    )
