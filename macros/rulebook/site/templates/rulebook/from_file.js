// Inline, because a page that is opened as a file is not allowed to load modules.
if (location.protocol === "file:") {
  addEventListener("DOMContentLoaded", () => {
    const note = document.createElement("p");
    note.className = "admonition warning rb-screen";
    note.textContent =
      "This page was opened as a file, where search, dice and calculators cannot run. " +
      "Use “rulebook serve”, or any web server.";
    document.querySelector("article")?.prepend(note);
  });
}
