/** The form above a list. Its field names are those of the address. */

import { element } from "../element.js";
import { nameOf } from "./query.js";

const MOST_SHOWN = 10;

/** @param {import("./query.js").Facet} facet @param {import("./query.js").Row[]} rows */
function range(facet, rows) {
  const values = rows.map((row) => row.values[facet.key]).filter(Number.isFinite);
  const box = (end, word) => {
    const placeholder = values.length ? +values.reduce((a, b) => Math[end](a, b)).toFixed(3) : "";
    const label = `${facet.label} ${word}`;
    return element("input", { type: "number", step: "any", name: `${facet.key}.${end}`, placeholder, "aria-label": label });
  };
  return [box("min", "at least"), " to ", box("max", "at most")];
}

/** Many choices wait behind a button, so that the list stays in sight. @param {import("./query.js").Facet} facet */
function choices(facet) {
  const many = facet.choices.length > MOST_SHOWN;
  const labels = facet.choices.map((value) => {
    const box = element("input", { type: "checkbox", name: nameOf(facet), value });
    return element("label", { class: many && "rb-folded" }, box, value, " ", element("small"));
  });
  const unfold = element("button", { type: "button" }, `${labels.length} choices…`);
  unfold.addEventListener("click", () => {
    for (const label of labels) label.classList.remove("rb-folded");
    labels[0].firstChild.focus();
    unfold.remove();
  });
  return many ? [...labels, unfold] : labels;
}

/**
 * @param {import("./query.js").Facet[]} facets @param {import("./query.js").Row[]} rows
 * @param {HTMLTableCellElement[]} headers @returns {HTMLFormElement}
 */
export function controls(facets, rows, headers) {
  const orders = headers.flatMap(({ dataset: { key }, textContent }) => [
    element("option", { value: key }, `${textContent} ↑`),
    element("option", { value: `-${key}` }, `${textContent} ↓`),
  ]);
  const sets = facets.map((facet) =>
    element(
      "fieldset",
      { "data-kind": facet.kind },
      element("legend", {}, facet.label),
      ...(facet.kind === "range" ? range(facet, rows) : choices(facet)),
    ),
  );
  return element(
    "form",
    { class: "rb-filters rb-screen", autocomplete: "off", "aria-label": "Filter the list" },
    element("input", { type: "search", name: "q", placeholder: "Filter the list", "aria-label": "Filter the list by text" }),
    element("select", { name: "sort", "aria-label": "Sort by" }, element("option", { value: "" }, "Sort by…"), ...orders),
    element("button", { type: "button", class: "rb-button", "data-unfold": true, hidden: !sets.length }, "Filters"),
    element("div", { class: "rb-facets" }, ...sets),
    element("p", {}, element("span", { role: "status" }), " ", element("button", { type: "button", "data-clear": true }, "Clear")),
  );
}

/** @param {HTMLFormElement} form @param {URLSearchParams} query */
export function fill(form, query) {
  for (const field of form.querySelectorAll("[name]")) {
    if (field.type === "checkbox") field.checked = query.getAll(field.name).includes(field.value);
    else field.value = query.get(field.name) ?? "";
  }
}

/** @param {HTMLFormElement} form */
export function read(form) {
  const fields = [...form.querySelectorAll("[name]:not([type=checkbox]), :checked[name]")];
  return new URLSearchParams(fields.filter(({ value }) => value).map(({ name, value }) => [name, value]));
}
