// The controls that make a new puzzle.

import { button, make } from "./dom.js";
import { load, save } from "./saved.js";
import { sizeMenu } from "./sizes.js";

const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];

/** @typedef {{size: string, variant: string, level: string, seed: string}} Request */

export function randomSeed() {
    return Math.floor(Math.random() * 1_000_000);
}

/**
 * @param {import("./playground.js").Shared["choices"]} choices
 * @param {(request: Request) => void} generate
 */
export function generator(choices, generate) {
    const saved = load("generator", { size: "3x3", variant: "", level: "easy" });
    /** @type {(names: string[], chosen: string) => HTMLOptionElement[]} */
    const options = (names, chosen) =>
        names.map((name) => new Option(name || "any", name, false, name === chosen));
    const size = sizeMenu();
    const variant = make("select", { className: "variant" }, new Option("classic", ""));
    const level = make("select", {}, ...options([...LEVELS, ""], saved.level));
    const seed = make("input", { placeholder: "any", inputMode: "numeric", size: 6 });
    size.value = saved.size;
    size.value ||= "3x3";
    choices.then(({ variants }) => variant.append(...options(variants, saved.variant)));

    const chosen = () => ({ size: size.value, variant: variant.value, level: level.value });
    const ask = (/** @type {string} */ text) =>
        generate({ ...chosen(), seed: text.trim() || String(randomSeed()) });
    return {
        element: make(
            "div",
            { className: "bar setup", onchange: () => save("generator", chosen()) },
            make("label", {}, "Size ", size),
            make("label", {}, "Variant ", variant),
            make("label", {}, "Level ", level),
            make("label", {}, "Seed ", seed),
            button("New puzzle", () => ask(seed.value)),
        ),
        another: () => ask(""),
    };
}
