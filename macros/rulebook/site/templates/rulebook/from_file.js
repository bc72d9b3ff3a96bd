{# Inline, because a page that is opened as a file is not allowed to load modules. #}
if (location.protocol === "file:") onload = () => document.querySelector("article")?.prepend(
  Object.assign(document.createElement("p"), {className: "rb-from-file rb-screen", textContent:
  "This page was opened as a file, where search, dice and calculators cannot run. Use “rulebook serve”, or any web server."}))
