/** Wires up each character builder on a page. Python is not loaded until a character is opened. */

import { Desk } from "./desk.js";
import * as forms from "./forms.js";
import { nameOf } from "./roster.js";
import { download, hasLink, makeLink, readFile, readLink } from "./transfer.js";

/** What each `data-do` button does. @type {Record<string, (desk: Desk, at: number) => unknown>} */
const COMMANDS = {
  async new(desk) {
    await desk.open();
    desk.screen.find("[data-name]").focus();
  },
  retry: (desk) => (hasLink(desk.address) ? followLink(desk) : desk.open(desk.id || undefined)),
  undo: (desk) => desk.undo(),
  redo: (desk) => desk.redo(),
  jump: (desk) => desk.screen.jump(),
  show: (desk) => desk.show(),
  async mend(desk, at) {
    await desk.show(at);
    desk.screen.lead();
  },
  aside: (desk, at) => desk.change({ do: "aside", at, mending: undefined }),
  restore: (desk, at) => desk.change({ do: "restore", at, mending: undefined }),
  more(desk) {
    desk.history *= 4;
    return desk.show(desk.mending);
  },
  save(desk) {
    if (desk.text === null) return;
    download(nameOf(desk.text), desk.text);
    desk.roster.savedToFile(desk.id);
  },
  async share(desk) {
    if (desk.text === null) return;
    const link = await makeLink(desk.address, desk.text);
    desk.screen.showLink(link);
    // Where copying is not allowed, the link stands selected in its box.
    await navigator.clipboard?.writeText(link).then(
      () => desk.screen.say("Link copied."),
      () => {},
    );
  },
  print: () => print(),
  blank(desk) {
    desk.screen.markForPrint(true);
    addEventListener("afterprint", () => desk.screen.markForPrint(false), { once: true });
    print();
  },
  async delete(desk) {
    if (desk.text === null || !confirm(`Delete ${nameOf(desk.text)} from this browser for good?`)) return;
    desk.roster.remove(desk.id);
    const next = desk.roster.last;
    return next ? desk.open(next) : desk.close();
  },
};

/** @param {Desk} desk */
async function followLink(desk) {
  await desk.receive(await readLink(desk.address));
  // Otherwise each reload would bring the shared version back beside the one in play.
  if (!desk.roster.isStranded(desk.id)) history.replaceState(history.state, "", location.pathname + location.search);
  desk.root.scrollIntoView();
}

/** @param {Desk} desk @param {MouseEvent} event */
function clicked(desk, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const menu = desk.screen.find(".rb-builder-menu");
  if (menu.firstElementChild.contains(target)) {
    const has = { text: desk.text !== null, view: !desk.screen.find("[data-view]").hidden };
    for (const item of menu.querySelectorAll("[data-needs]")) {
      item.hidden = !has[/** @type {"text" | "view"} */ (item.dataset.needs)];
    }
  } else closeMenu(desk);
  const action = target.closest(".rb-action > summary")?.parentElement;
  // Opening one action closes another, which moves this one.
  if (action) {
    requestAnimationFrame(() => {
      action.scrollIntoView({ block: "nearest", behavior: "instant" });
      desk.refreshHints();
    });
  }
  const button = target.closest("button");
  if (button?.dataset.step) forms.step(button);
  // A file chooser opens only in the click itself.
  else if (button?.dataset.do === "browse") desk.screen.find("[type=file]").click();
  else if (button?.dataset.do) {
    const { do: command = "", at } = button.dataset;
    desk.run(async () => {
      await COMMANDS[command](desk, Number(at));
      if (!button.isConnected && document.activeElement === document.body) desk.screen.lead();
    });
  }
}

/** @param {Desk} desk */
function closeMenu(desk) {
  const menu = desk.screen.find(".rb-builder-menu");
  if (menu.open && menu.contains(document.activeElement)) menu.firstElementChild.focus();
  menu.open = false;
}

/** @param {Desk} desk @param {any} target */
function edited(desk, target) {
  if (target.matches("[data-swap]")) forms.swap(target);
  if (target.form) desk.preview(target.form);
  else if (target.matches("[data-name]")) {
    const [id, name] = [desk.id, target.value];
    const overtaken = () => document.activeElement === target && target.value !== name;
    desk.run(() => desk.id === id && !overtaken() && desk.change({ do: "rename", name, mending: undefined }));
  } else if (target.matches("[data-roster]")) {
    const id = target.value;
    desk.run(() => desk.open(id));
  }
}

/** @param {HTMLElement} root */
function start(root) {
  const desk = new Desk(root);
  root.addEventListener("click", (event) => clicked(desk, event));
  root.addEventListener("input", (event) => edited(desk, event.target));
  root.addEventListener("keydown", (event) => event.key === "Escape" && closeMenu(desk));
  root.addEventListener("focusin", (/** @type {any} */ { target }) => {
    if (target.matches("[data-swap]")) forms.remember(target);
    if (target.matches("[type=number]")) target.select();
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    // A double tap is one choice.
    if ("sent" in form.dataset) return;
    form.dataset.sent = "";
    const [id, contents] = [desk.id, forms.contents(form)];
    // If another character is opened before its turn comes, the choice was not meant for them.
    desk.run(() => desk.id === id && desk.choose(form, contents)).then(() => delete form.dataset.sent);
  });
  desk.screen.find("[type=file]").addEventListener("change", (/** @type {any} */ { target }) => {
    const [file] = target.files;
    if (file) desk.run(async () => desk.receive(await readFile(file).finally(() => (target.value = ""))));
  });

  // Instant navigation takes the builder away without unloading the window.
  const gone = new AbortController();
  /** @param {string} type @param {(event: any) => unknown} listener */
  const watch = (type, listener) =>
    addEventListener(type, (event) => (root.isConnected ? listener(event) : gone.abort()), { signal: gone.signal });
  watch("storage", ({ key }) => (key ?? desk.roster.prefix).startsWith(desk.roster.prefix) && desk.run(() => desk.catchUp()));
  watch("pageshow", ({ persisted }) => persisted && desk.run(() => desk.catchUp()));
  watch("hashchange", () => hasLink(desk.address) && desk.run(() => followLink(desk)));

  const last = desk.roster.last;
  desk.screen.list(desk.roster, "");
  if (hasLink(desk.address)) desk.run(() => followLink(desk));
  else if (last) desk.run(() => desk.open(last));
}

/** @param {ParentNode} page */
export function mount(page) {
  for (const root of /** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll("[data-builder]"))) {
    if ("mounted" in root.dataset) continue;
    root.dataset.mounted = "";
    start(root);
  }
}
