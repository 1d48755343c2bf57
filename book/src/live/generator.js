// The controls that make a new puzzle.

import { bar, button, make } from "./dom.js";
import { load, save } from "./saved.js";

const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];

export function randomSeed() {
    return Math.floor(Math.random() * 1_000_000);
}

/** @param {(request: {level: string, seed: string}) => void} generate */
export function generator(generate) {
    const chosen = load("generator", { level: "easy" }).level;
    const level = make(
        "select",
        { onchange: () => save("generator", { level: level.value }) },
        ...LEVELS.map((name) => new Option(name, name, false, name === chosen)),
    );
    const seed = make("input", { placeholder: "any", inputMode: "numeric", size: 6 });
    const ask = (/** @type {string} */ text) =>
        generate({ level: level.value, seed: text.trim() || String(randomSeed()) });
    return {
        element: bar(
            make("label", {}, "Level ", level),
            make("label", {}, "Seed ", seed),
            button("New puzzle", () => ask(seed.value)),
        ),
        another: () => ask(""),
    };
}
