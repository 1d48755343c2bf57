// The engine's picture of a board, with a button under each cell for choosing it.

import { draw, make } from "./dom.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Board {
    #picture = make("div", { className: "picture", ariaHidden: "true" });
    // The cells are buttons, because a text field would open a phone's keyboard over the board.
    #cells = Array.from({ length: 81 }, (_, cell) =>
        make("button", {
            type: "button",
            onfocus: () => this.#choose(cell),
            onclick: () => this.focus(cell),
        }),
    );
    element = make(
        "div",
        { className: "board" },
        make("div", { className: "cells", role: "group", ariaLabel: "Board" }, ...this.#cells),
        this.#picture,
    );
    #digits = "";
    /** The cell that a digit would go in. */
    chosen = 0;

    constructor() {
        this.#choose(0);
    }

    /** @param {import("./engine.js").BoardView} view */
    show({ svg, digits, labels }) {
        this.draw(svg);
        this.#digits = digits;
        this.#cells.forEach((button, cell) => (button.ariaLabel = labels[cell]));
        this.#choose(this.chosen);
        this.element.classList.remove("stale", "lesson");
    }

    /**
     * Shows a step. The board's own tints are turned off, so that they do not mix with the step's
     * colours.
     * @param {string} svg
     */
    teach(svg) {
        this.draw(svg);
        this.element.classList.add("lesson");
    }

    /** @param {string} svg */
    draw(svg) {
        draw(this.#picture, svg);
    }

    /** Fades the picture until the next is shown. */
    fade() {
        this.element.classList.add("stale");
    }

    /** @param {number} cell */
    focus(cell) {
        this.#cells[cell]?.focus();
    }

    /**
     * Moves to the next cell in an arrow key's direction. Returns whether `key` is an arrow key.
     * @param {string} key
     */
    move(key) {
        const arrow = ARROWS[key];
        if (arrow) {
            const within = (/** @type {number} */ line) => Math.max(0, Math.min(line, 8));
            const row = within(Math.floor(this.chosen / 9) + arrow[0]);
            this.focus(9 * row + within((this.chosen % 9) + arrow[1]));
        }
        return arrow !== undefined;
    }

    /** @param {number} chosen */
    #choose(chosen) {
        this.chosen = chosen;
        const digit = this.#digits[chosen] ?? ".";
        this.#cells.forEach((button, cell) => {
            // Tab stops at only one cell. The arrow keys reach the other cells.
            button.tabIndex = cell === chosen ? 0 : -1;
            button.classList.toggle("chosen", cell === chosen);
            button.classList.toggle("alike", digit !== "." && this.#digits[cell] === digit);
        });
    }
}
