/** Starts the site: on the first page, and again after each instant navigation. */

import { mount } from "./features.js";

mount(document.body);
import("./offline.js").then((module) => module.mount(document.body));
