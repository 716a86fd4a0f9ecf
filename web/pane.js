// The text pane: a text area, with line numbers beside it and the faults marked behind it.
"use strict";

/** The same as `tab-size` in the style sheet. */
const TAB_SIZE = 4;

class Pane {
  text = element("text", HTMLTextAreaElement);
  #marks = element("marks", HTMLElement);
  #lines = [""];

  constructor() {
    this.text.addEventListener("input", () => this.#recount());
    this.text.addEventListener("scroll", () => this.#align());
    new ResizeObserver(() => this.#align()).observe(this.text);
  }

  /**
   * @param {string} text
   * @param {boolean} isAnotherMap
   */
  replace(text, isAnotherMap) {
    const { scrollLeft, scrollTop } = this.text;
    const hadFocus = document.activeElement === this.text;
    // Only leaving the page empties a text area's undo, which would otherwise splice in the text before.
    this.text.remove();
    this.#marks.after(Object.assign(this.text, { value: text }));
    if (hadFocus) this.text.focus();
    this.text.setSelectionRange(0, 0);
    this.text.scrollTo(isAnotherMap ? 0 : scrollLeft, isAnotherMap ? 0 : scrollTop);
    this.#recount();
  }

  /** @param {Fault[]} faults */
  mark(faults) {
    this.#marks.replaceChildren(...faults.map(({ severity, line, column, length }) => {
      const mark = create("i", "", severity);
      const before = [...(this.#lines[(line ?? 1) - 1] ?? "")].slice(0, (column ?? 1) - 1);
      const width = before.reduce((sum, it) => sum + (it === "\t" ? TAB_SIZE - (sum % TAB_SIZE) : 1), 0);
      Object.assign(mark.style, { top: `${(line ?? 1) - 1}lh`, left: `${width}ch`, width: `${Math.max(1, length)}ch` });
      mark.hidden = line === null;
      return mark;
    }));
  }

  /**
   * Scrolls to one of the marked faults, and leaves the caret there.
   * @param {number} index
   * @param {Fault} fault
   */
  reveal(index, { line, column }) {
    const marks = [...this.#marks.querySelectorAll("i")];
    marks.forEach((mark, own) => mark.classList.toggle("is-sought", own === index));
    if (line === null || column === null) return;
    const above = this.#lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
    const caret = above + [...(this.#lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
    this.text.setSelectionRange(caret, caret);
    const { offsetLeft, offsetTop } = marks[index];
    this.text.scrollTo(offsetLeft - this.text.clientWidth / 2, offsetTop - this.text.clientHeight / 2);
  }

  #recount() {
    this.#lines = this.text.value.split("\n");
    this.#align();
  }

  /** Keeps the numbers and marks level with the text. Only the lines in sight are numbered. */
  #align() {
    const { scrollLeft, scrollTop, clientHeight } = this.text;
    const height = parseFloat(getComputedStyle(this.text).lineHeight);
    const above = Math.floor(scrollTop / height);
    const length = Math.min(Math.ceil(clientHeight / height) + 1, this.#lines.length - above);
    const gutter = element("gutter", HTMLElement);
    gutter.textContent = Array.from({ length }, (_, row) => above + row + 1).join("\n");
    gutter.style.translate = `0 ${above * height - scrollTop}px`;
    this.#marks.style.translate = `${-scrollLeft}px ${-scrollTop}px`;
  }
}
