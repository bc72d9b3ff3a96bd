"""Choices as HTML forms. `data-key` names whatever must keep its state across a redraw."""

from collections.abc import Iterable
from typing import Any, TypeVar

from rulekit.builder.answers import hints, input_name
from rulekit.builder.choices import Choice
from rulekit.builder.draw_sheet import shown
from rulekit.builder.fields import Field, Flag, Number, Text
from rulekit.builder.picks import Listed, Many, One, Option
from rulekit.builder.scores import Assign, Score, Spend
from rulekit.markup import Html, h, join

Grouped = TypeVar("Grouped", Choice, Option)
FEW = 4
"""An action with more options than this shows a menu, to stay short enough for a phone."""


def steps(choices: Iterable[Choice]) -> Html:
    return join(_step(choice) for choice in choices if not choice.group)


def actions(choices: Iterable[Choice]) -> Html:
    return join(
        h("div", _title(group), map(_action, members), role="group", aria_label=group)
        for group, members in _by_group(each for each in choices if each.group).items()
    )


def _step(choice: Choice) -> Html:
    title = h("p", choice.title, class_="rb-step-title", role="heading", aria_level=2, tabindex=-1)
    if choice.barred:
        return h("div", title, _help(choice.barred), class_="rb-step rb-barred")
    return _form(choice, title, choice.button or ("Confirm" if choice.fields else choice.title))


def _action(choice: Choice) -> Html:
    if not choice.barred and not choice.fields:
        button = _button(choice, choice.title, title=choice.help or None)
        return h("form", button, _problem(), data_choice=choice.id, class_="rb-tap")
    body = _help(choice.barred) or _form(choice, None, choice.button or choice.title)
    return h(
        "details",
        h("summary", choice.title, data_key=f"open/{choice.id}"),
        body,
        class_="rb-action rb-barred" if choice.barred else "rb-action",
        data_key=f"action/{choice.id}",
        data_action=choice.id,
        name="rb-action",
    )


def _form(choice: Choice, title: Html | None, button: str) -> Html:
    defaults = {each.name: each.default for each in choice.fields if isinstance(each, One)}
    said = hints(choice, defaults)
    count = h("span", said[""], data_hint="", role="status")
    fields = (h("div", _field(each, choice, said), data_field=each.name) for each in choice.fields)
    send = h("div", _problem(), count, _button(choice, button, primary=True), class_="rb-send")
    return h(
        "form",
        title,
        _help(choice.help),
        # The footer sticks within this box, and so can never ride up over the title.
        h("div", fields, send),
        class_="rb-step" if title else None,
        data_choice=choice.id,
        aria_label=choice.title,
        novalidate=True,
        autocomplete="off",
    )


def _field(field: Field, choice: Choice, said: dict[str, str]) -> Html:
    match field:
        case Number():
            box = _stepper(field.name, field.title, field.default, field.low, field.high)
            return _row(field.title, _note(field.help), box)
        case Text():
            more = {"name": field.name}
            box = h("input", type="text", value=field.default, **more)
            if field.lines > 1:
                box = h("textarea", field.default, rows=field.lines, **more)
            return h("label", _title(field.title), _note(field.help), box)
        case Flag():
            box = h("input", type="checkbox", name=field.name, checked=field.default)
            return h("label", box, h("span", field.title, _note(field.help)), class_="rb-option")
        case One() if choice.group and len(field.allowed) > FEW:
            note = h("small", said.get(field.name), data_hint=field.name)
            menu = h("label", _title(field.title), _note(field.help), _menu(field))
            return join(menu, note, _barred(field, choice))
        case Listed():
            legend = f"{field.title}: choose {field.wanted}" if isinstance(field, Many) else None
            obvious = len(choice.fields) == 1 and not (legend or field.label)
            rows = (
                (group and h("p", group, class_="rb-group"), [_line(field, o) for o in options])
                for group, options in _by_group(field.allowed).items()
            )
            box = h(
                "fieldset",
                h("legend", legend or field.title, class_=obvious and "rb-unseen"),
                _help(field.help),
                h("div", _none(field), rows, class_="rb-options"),
            )
            return join(box, _barred(field, choice))
    raise TypeError(f"{field!r} is not a kind of field that a form can show")


def _line(field: Listed, option: Option) -> Html:
    name = input_name(field, option.id)
    if isinstance(field, Spend) and isinstance(option, Score):
        price = h("small", data_hint=name, class_="rb-price")
        box = _stepper(name, option.label, option.start, option.least, option.high)
        return _row(option.label, join(price, _note(option.note)), box)
    if isinstance(field, Assign):
        mine = list(field.options).index(option.id)
        values = (
            h("option", shown(value), value=value, selected=at == mine)
            for at, value in enumerate(field.values)
        )
        menu = h("select", values, name=name, aria_label=option.label, data_swap=True)
        return _row(option.label, _note(option.note), menu)
    box = h(
        "input",
        type="radio" if isinstance(field, One) else "checkbox",
        name=field.name,
        value=option.id,
        checked=isinstance(field, One) and field.default == option.id,
    )
    return h("label", box, h("span", option.label, _note(option.note)), class_="rb-option")


def _none(field: Listed) -> Html | None:
    if not (isinstance(field, One) and field.optional):
        return None
    box = h("input", type="radio", name=field.name, value="", checked=not field.default)
    return h("label", box, h("span", "None"), class_="rb-option")


def _menu(field: One) -> Html:
    entries = [h("option", "None" if field.optional else "Choose…", value="")]
    for group, options in _by_group(field.allowed).items():
        lines = join(
            h("option", o.label, value=o.id, selected=o.id == field.default) for o in options
        )
        entries.append(h("optgroup", lines, label=group) if group else lines)
    return h("select", entries, name=field.name)


def _barred(field: Listed, choice: Choice) -> Html | None:
    barred = [option for option in field.options.values() if option.why_not]
    if not barred:
        return None
    return h(
        "details",
        h("summary", f"Not open to you ({len(barred)})"),
        h("ul", (h("li", h("b", each.label), " ", each.why_not) for each in barred)),
        class_="rb-why-not",
        data_key=f"barred/{choice.id}/{field.name}",
    )


def _stepper(name: str, label: str, value: int | None, low: int, high: int) -> Html:
    # The buttons are for fingers: a keyboard has the input's own arrows.
    less, more = (
        h("button", sign, type="button", data_step=step, tabindex=-1, aria_label=f"{verb} {label}")
        for sign, step, verb in (("−", -1, "Lower"), ("+", 1, "Raise"))
    )
    box = h(
        "input",
        type="number",
        name=name,
        value=value,
        min=low,
        max=high,
        inputmode="numeric" if low >= 0 else None,
        aria_label=label,
    )
    return h("span", less, box, more, class_="rb-stepper")


def _by_group(items: Iterable[Grouped]) -> dict[str, list[Grouped]]:
    groups: dict[str, list[Grouped]] = {}
    for item in items:
        groups.setdefault(item.group, []).append(item)
    return groups


def _button(choice: Choice, text: str, primary: bool = False, **more: Any) -> Html:
    look = "rb-button rb-primary" if primary else "rb-button"
    return h("button", text, type="submit", class_=look, data_key=f"send/{choice.id}", **more)


def _row(label: str, note: Html | None, control: Html) -> Html:
    return h("div", h("span", label, note), control, class_="rb-row")


def _problem() -> Html:
    return h("p", class_="rb-problem", role="alert")


def _title(text: str) -> Html:
    return h("span", text, class_="rb-label")


def _help(text: str) -> Html | None:
    return h("p", text, class_="rb-help") if text else None


def _note(text: str) -> Html | None:
    return h("small", text) if text else None
