// Conveniences only: every page works without this file. All wording is in the templates.
const text = document.getElementById("text");
const working = document.getElementById("working");
const marks = document.querySelector(".editor ol");

text?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    document.getElementById("preview").click();
  }
});

// A second click would drop the answer to the first, which holds the outcome.
let isSending = false;
document.addEventListener("submit", (event) => {
  if (isSending) return event.preventDefault();
  isSending = true;
  setTimeout(() => (isSending = false), 1000);
  // A form with unsaved text beside it may yet be called off, by the question below.
  if (event.target === editor || !isUnsaved) working.textContent = working.dataset.words;
});
window.addEventListener("pageshow", () => (working.textContent = ""));

const editor = text?.form.elements.base ? text.form : null;
let isUnsaved = editor?.hasAttribute("data-unsaved");
let isKept = false;
editor?.addEventListener("submit", () => (isKept = true));
editor?.addEventListener("input", (event) => {
  if (event.target !== text) return;
  isUnsaved = true;
  isKept = false;
  for (const part of document.querySelectorAll("[data-until-edited]")) part.hidden = true;
  for (const part of document.querySelectorAll("[data-once-edited]")) part.hidden = false;
});
window.addEventListener("beforeunload", (event) => {
  if (isUnsaved && !isKept) event.preventDefault();
});

// Keeps the numbered lines behind the text area in step with it. A line keeps its mark until edited.
if (marks) {
  text.addEventListener("input", () => {
    const old = [...marks.children];
    const rows = text.value.split("\n").map((line) => {
      const same = old.findIndex((row) => row.textContent === line);
      if (same >= 0) return old.splice(same, 1)[0];
      const row = document.createElement("li");
      row.appendChild(document.createElement("span")).textContent = line;
      return row;
    });
    marks.replaceChildren(...rows);
    text.scrollTop = 0;
  });
}

for (const link of document.querySelectorAll("a[data-line]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const number = Number(link.dataset.line);
    const lines = text.value.split("\n").slice(0, number);
    const end = lines.join("\n").length;
    text.focus({ preventScroll: true });
    text.setSelectionRange(end, end);
    marks.children[number - 1]?.scrollIntoView({ block: "center" });
  });
}
document.querySelector("a[data-at-once]")?.click();
