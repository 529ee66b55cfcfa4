// Downloading an argument for another solver.

/** @import { editor } from "../editor.js" */
/** @import { State } from "../state.js" */

import { button, fill, gaveUp, h, labelled } from "../dom.js";
import { FORMATS } from "../facts.js";
import { Outlet } from "../outlet.js";
import { bound } from "../state.js";
import { askAndDraw } from "./readings.js";

/** Characters of a file that are shown. */
const PREVIEW = 4000;

/**
 * @param {State} state
 * @param {ReturnType<typeof editor>} argument
 * @param {(text: string) => unknown} choose Is given the text for a reading.
 */
export function exportsPane(state, argument, choose) {
  const files = h("div", { role: "status" });
  const size = bound(state, "size", h("input", { type: "number", min: 1 }));
  const outlet = new Outlet(files);
  const releaseFiles = () => files.querySelectorAll("a").forEach((link) => URL.revokeObjectURL(link.href));
  function clear() {
    releaseFiles();
    outlet.clear();
  }
  state.watch(["text", "size"], clear);

  /** @param {(typeof FORMATS)[number]} choice */
  const download = ({ format, ending }) =>
    outlet.ask(async (signal) => {
      const { text } = state.values;
      const request = {
        kind: "argument",
        input: text,
        format,
        size: format === "dimacs" ? Math.max(0, Math.floor(Number(size.value))) : null,
      };
      let isAlone = false;
      const parts = await askAndDraw("export", request, { signal, argument, choose }, (item, at, count) => {
        isAlone = count === 1;
        if (item.text === null) return [gaveUp(item.reason)];
        const name = `argument${isAlone ? "" : `-${at + 1}`}.${ending}`;
        const link = h("a", { href: URL.createObjectURL(new Blob([item.text])), download: name }, name);
        return [
          h("p", {}, link),
          h(
            "pre",
            { class: "scroll", tabindex: 0 },
            item.text.slice(0, PREVIEW),
            item.text.length > PREVIEW && "…",
          ),
        ];
      });
      releaseFiles();
      fill(files, parts);
      if (isAlone) files.querySelector("a")?.click();
    });

  return h(
    "article",
    {},
    h("h2", {}, "Download for another solver"),
    h(
      "div",
      { class: "row" },
      FORMATS.map((choice) => button(choice.label, () => download(choice))),
    ),
    h("p", { class: "quiet" }, labelled("With quantifiers, DIMACS is for a domain of size", size)),
    files,
  );
}
