"""Open a picture as a viewer would show it, no larger than OCR needs."""

import math
from io import BytesIO

from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from mishu.documents.kinds import Unreadable

MOST_PIXELS = 120_000_000
WORKING_PIXELS = 3_000_000
# By content, as phones misname files. Pillow's other formats include one that runs Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF", "HEIF")


def pages_of(content: bytes) -> range:
    """A TIFF's page numbers, or just 0. Other formats' frames are motion or previews."""
    picture = _open(content)
    count = getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
    return range(1, count + 1) if count > 1 else range(1)


def _open(content: bytes) -> Image.Image:
    register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None  # checked later, once a JPEG has been scaled for decoding
    return Image.open(BytesIO(content), formats=_FORMATS)


def open_picture(content: bytes, page: int = 0) -> Image.Image:
    picture = _open(content)
    if page:
        picture.seek(page - 1)
    scale = min(1, math.sqrt(WORKING_PIXELS / (picture.width * picture.height)))
    size = (math.ceil(picture.width * scale), math.ceil(picture.height * scale))
    picture.draft("RGB", size)
    if picture.width * picture.height > MOST_PIXELS:
        raise Unreadable("too_large", f"over {MOST_PIXELS} pixels")
    if picture.mode.startswith("I;16"):  # converting would clip a scanner's greys to white
        picture = picture.point(lambda grey: grey / 256)
    if picture.mode not in ("RGB", "L"):
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail(size)
    picture = ImageOps.exif_transpose(picture)
    if picture.mode == "RGBA":
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return picture.convert("RGB")
