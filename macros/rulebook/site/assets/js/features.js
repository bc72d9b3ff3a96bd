/** Loads each feature's module only where its markup is. */

import { notify } from "./notice.js";

const FEATURES = {
  ".rb-list": "./list/index.js",
  ".rb-table": "./frames.js",
  ".md-content h1": "./pins/buttons.js",
  "[data-pins]": "./pins/board.js",
  "[data-calculator]": "./calculators.js",
  "[data-dice], [data-roll], [data-roller]": "./dice.js",
  "[data-builder]": "./builder/index.js",
};

/** Brings to life whatever stands inside `root`. @param {HTMLElement} root */
export function mount(root) {
  const needed = Object.entries(FEATURES).filter(([selector]) => root.querySelector(selector));
  return Promise.all(
    needed.map(([, path]) =>
      import(path).then(
        (module) => root.isConnected && module.mount(root),
        () => {
          document.documentElement.classList.add("rb-unscripted");
          notify("Part of this page could not be loaded. Reload it once you have a signal.");
        },
      ),
    ),
  );
}
