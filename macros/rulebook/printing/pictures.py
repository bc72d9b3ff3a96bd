"""Images and inline SVG, sized for the page."""

import re
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from xml.etree import ElementTree

from rulebook.printing.job import Job
from rulebook.printing.nodes import Element, element
from rulebook.project.problems import Place

PIXEL = 0.75
"""A CSS pixel, in points."""
SHARP = 300
LEGIBLE = 0.56
"""How far a drawing may shrink to fit a column, before its lettering asks for the whole page."""
LENGTH = re.compile(r"\s*(\d+(?:\.\d+)?)(px|%)?\s*")
SVG = "http://www.w3.org/2000/svg"


@dataclass(frozen=True)
class Picture:
    file: str
    width: float
    height: float
    vector: bool = False

    def dpi(self, printed_width: float) -> float:
        return float("inf") if self.vector else 72 * self.width / printed_width


def stored(content: bytes, suffix: str, job: Job) -> str:
    name = f"{sha256(content).hexdigest()[:16]}.{suffix}"
    job.files[name] = content
    return f"/{name}"


def read_image(content: bytes, is_svg: bool, job: Job) -> Picture:
    """Raises ValueError for a file that is no picture."""
    if is_svg:
        return read_svg(content, job)
    from PIL import Image

    try:
        image = Image.open(BytesIO(content))
        image.load()
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError("it is damaged, too large or not an image") from error
    suffix = {"MPO": "jpeg"}.get(str(image.format), str(image.format).lower())
    if suffix not in ("png", "jpeg", "gif", "webp"):
        image.convert("RGBA").save(converted := BytesIO(), "png")
        content, suffix = converted.getvalue(), "png"
    on_its_side = image.getexif().get(0x0112, 1) > 4
    width, height = image.size[::-1] if on_its_side else image.size
    return Picture(stored(content, suffix, job), width, height)


def read_svg(content: bytes, job: Job) -> Picture:
    root = parsed(content)
    box = re.findall(r"-?\d*\.?\d+", root.get("viewBox", ""))[2:4]
    stated = [LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height")]
    pixels = [length[1] for length in stated if length and length[2] != "%"]
    width, height = map(float, next(s for s in (pixels, box, [300, 150]) if len(s) == 2))
    return Picture(stored(content, "svg", job), max(width, 1), max(height, 1), vector=True)


def read_drawing(markup: str, job: Job) -> Picture:
    """An `<svg>` of a page, lettered in the book's font."""
    declared = "" if "xmlns:xlink" in markup else ' xmlns:xlink="http://www.w3.org/1999/xlink"'
    root = parsed(markup.replace("&nbsp;", "\xa0").replace("<svg", f"<svg{declared}", 1).encode())
    for shape in root.iter():
        shape.tag = shape.tag.removeprefix(f"{{{SVG}}}")
        shape.attrib.pop("font-family", None)
    root.attrib |= {"xmlns": SVG, "font-family": f"'{job.options.fonts['body']}'"}
    root.attrib.setdefault("color", job.options.colours["accent"])
    return read_svg(ElementTree.tostring(root, "utf-8"), job)


def parsed(content: bytes) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(content)
    except ElementTree.ParseError as error:
        raise ValueError(f"it is not well-formed SVG ({error})") from error


def placed(picture: Picture, alt: str, asked: str, wide: bool, room: float, job: Job) -> Element:
    """As large as on the site, where it fits. `asked` is the image's `width` attribute."""
    paper, width = job.paper, picture.width * PIXEL
    if length := LENGTH.fullmatch(asked):
        width = float(length[1]) * (room / 100 if length[2] == "%" else PIXEL)
    elif wide:
        width = paper.full
    width = max(1, min(width, 0.8 * paper.depth * picture.width / picture.height))
    wide = paper.columns > 1 and width > room and wide
    width = min(width, paper.full if wide else room)
    height = width * picture.height / picture.width
    return element("picture", file=picture.file, alt=alt, width=width, height=height, wide=wide)


def warn_if_blurred(picture: Picture, width: float, name: str, place: Place, job: Job) -> None:
    if job.options.profile == "print" and (dpi := picture.dpi(width)) < SHARP - 0.5:
        hint = f"for {SHARP} dpi it must be {round(SHARP * width / 72)} pixels wide"
        job.problems.warn(place, f"`{name}` prints at {dpi:.0f} dpi and will look blurred", hint)
