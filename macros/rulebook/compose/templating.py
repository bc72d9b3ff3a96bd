"""The HTML templates of composed pages."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from rulebook.compose.pages import internal

TEMPLATES = Environment(
    loader=PackageLoader("rulebook.compose"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals = {"internal": internal}


def render(template: str, /, **values: object) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(values))
