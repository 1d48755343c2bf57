// A chapter's stepper: the frames of one lesson's own code.

import { choices, listen, make } from "./dom.js";
import { Engine } from "./engine.js";
import { Viewer } from "./viewer.js";

/**
 * The steppers that offer several runs. Each run has a label, and a name that the engine knows.
 * @type {Record<string, Record<string, string> | undefined>}
 */
const RUNS = {
    "naked-singles": {
        "From one single": "naked-singles",
        "From all singles": "all-singles",
        "From a wrong guess": "wrong-guess",
    },
};

const engine = new Engine();

/**
 * @param {HTMLElement} root
 * @param {string} kind
 * @param {string} text the puzzle
 */
export async function stepper(root, kind, text) {
    const words = make("p", { className: "words", ariaLive: "polite" });
    const viewer = new Viewer((told) => (words.textContent = told));
    listen(root, (event) => viewer.onkey(event));
    /** @param {string} lesson */
    const run = async (lesson) =>
        viewer.load((await engine.ask("lesson", { lesson, text })).frames);

    const runs = RUNS[kind];
    root.append(
        make(
            "p",
            {},
            make("strong", {}, "Step through it."),
            " This is the lesson's own code, running in the page.",
        ),
        runs ? choices(runs, run).element : "",
        make("div", { className: "board" }, viewer.picture),
        viewer.controls,
        words,
    );
    await run(kind);
}
