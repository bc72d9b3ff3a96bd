/** Puts questions to Python for one part of the page, and shows how they stand in `data-state`. */

import { showRefusals } from "./inputs.js";
import { ask } from "./runtime.js";

const PATIENCE_MS = 400;

/**
 * Only one question is out at a time, and only the newest is shown.
 * @param {HTMLElement} element Holds a `.rb-status`.
 * @param {() => object} question
 * @param {(reply: object) => void} show
 * @returns {() => Promise<void>} Asks again.
 */
export function asker(element, question, show) {
  const status = element.querySelector(".rb-status");
  let busy = false;
  let outdated = false;

  return async () => {
    element.setAttribute("data-state", "loading");
    outdated = true;
    if (busy) return;
    busy = true;
    const slow = setTimeout(() => (status.textContent = "Working it out…"), PATIENCE_MS);
    let reply;
    while (outdated) {
      outdated = false;
      reply = await ask(question()).catch((error) => ({ failed: error.message }));
    }
    clearTimeout(slow);
    busy = false;
    const fault = reply.failed ?? (reply.error && `This rule failed (${reply.error}).`);
    const refusal = showRefusals(element, reply.refused ?? {});
    status.textContent = fault || refusal;
    for (const button of element.querySelectorAll("[data-retry]")) button.hidden = !fault;
    if (!fault && !reply.refused) show(reply);
    element.setAttribute("data-state", fault || reply.refused ? "error" : "ready");
  };
}

/**
 * Replaces an answer, keeping the view that the reader chose for each chart in it.
 * @param {Element} holder @param {string} html Escaped by rulekit.markup.
 */
export function redraw(holder, html) {
  const parts = () => [...holder.querySelectorAll(".rb-chart > select, .rb-chart > details")];
  const before = parts();
  holder.innerHTML = html;
  parts().forEach((part, at) => {
    if (before[at]?.tagName !== part.tagName) return;
    if (part.tagName === "SELECT") part.value = before[at].value;
    else part.open = before[at].open;
  });
}
