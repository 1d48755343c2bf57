// Lesson 27's race, on a puzzle of the reader's choice.

import { bar, button, choices, make, message } from "./dom.js";
import { Engine, Stopped } from "./engine.js";

/** The table has a row for each runner from the start, so that its size never changes. */
const RUNNERS = 3;

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} puzzles by name; the first is raced at once
 */
export async function race(root, puzzles) {
    const engine = new Engine();
    const text = make("textarea", { rows: 3, spellcheck: false, value: Object.values(puzzles)[0] });
    const status = make("p", { className: "status", role: "status" });
    const rows = Array.from({ length: RUNNERS }, () => ({
        name: make("td"),
        nodes: make("td"),
        finish: make("td"),
    }));
    const named = choices(puzzles, (puzzle) => {
        text.value = puzzle;
        start();
    });

    /**
     * Drops the results, and any that are still to come.
     * @param {string} why
     */
    function clear(why) {
        engine.stop();
        status.textContent = why;
        rows.forEach(({ nodes, finish }) => (nodes.textContent = finish.textContent = "–"));
    }

    async function run() {
        clear("Racing…");
        const { laps, limit } = await engine.ask("race", { text: text.value });
        laps.forEach(({ name, nodes, finish }, index) => {
            const meter = make("progress", {
                max: Math.log(limit + 1),
                value: Math.log(nodes + 1),
                ariaHidden: "true",
            });
            rows[index].name.textContent = name;
            rows[index].nodes.replaceChildren(nodes.toLocaleString("en"), meter);
            rows[index].finish.textContent = finish;
        });
        status.textContent = `Each had ${limit.toLocaleString("en")} nodes.`;
    }

    function start() {
        run().catch((error) => {
            if (!(error instanceof Stopped)) {
                status.textContent = message(error);
            }
        });
    }

    text.oninput = () => {
        named.release();
        clear("Press Race to run it.");
    };
    const head = ["Solver", "Nodes (log)", "Finish"].map((title) => make("th", {}, title));
    root.append(
        named.element,
        make("label", {}, "Or any puzzle", text),
        bar(button("Race", start), status),
        make(
            "table",
            { ariaLive: "polite" },
            make("thead", {}, make("tr", {}, ...head)),
            make("tbody", {}, ...rows.map((row) => make("tr", {}, ...Object.values(row)))),
        ),
    );
    await run();
}
