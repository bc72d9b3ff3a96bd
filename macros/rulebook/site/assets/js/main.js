/** Starts the site: on the first page, and again after each instant navigation. */

import "./drawer.js";
import "./preview.js";
import "./search/box.js";
import { mount } from "./features.js";
import { navigateInstantly } from "./navigation.js";

function start() {
  import("./offline.js").then((module) => module.mount(document.body));
  return mount(document.querySelector("[data-md-component=container]") ?? document.body);
}

navigateInstantly(start);
start();
