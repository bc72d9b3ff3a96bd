/** A table that is wider than its frame can be reached, and so scrolled, by keyboard. */

const sizes = new ResizeObserver((changes) => {
  const frames = changes.map(({ target }) => target.closest(".rb-table")).filter(Boolean);
  const wide = frames.map((frame) => frame.scrollWidth > frame.clientWidth);
  frames.forEach((frame, at) => (wide[at] ? (frame.tabIndex = 0) : frame.removeAttribute("tabindex")));
  for (const { target } of changes) if (!target.isConnected) sizes.unobserve(target);
});

/** @param {ParentNode} root */
export function mount(root) {
  for (const box of root.querySelectorAll(".rb-table, .rb-table table")) sizes.observe(box);
}
