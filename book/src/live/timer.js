// A game's clock. It runs only while it is turned on and the unsolved game is on the screen.

import { make } from "./dom.js";
import { loadSeconds, saveSeconds } from "./games.js";
import { load, save } from "./saved.js";

/** @param {number} seconds */
function clock(seconds) {
    const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
    const hours = Math.floor(seconds / 3600);
    return `${hours ? `${hours}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
}

export class Timer {
    #box = make("input", { type: "checkbox", checked: load("timer", { isOn: false }).isOn });
    #face = make("span", { className: "count", role: "timer" });
    element = make("label", { className: "tick" }, this.#box, "Timer", this.#face);
    #puzzle = "";
    #seconds = 0;
    #isSolved = false;

    constructor() {
        this.#box.onchange = () => (save("timer", { isOn: this.#box.checked }), this.#draw());
        setInterval(() => this.#tick(), 1000);
    }

    /**
     * @param {string} puzzle
     * @param {boolean} isSolved
     */
    show(puzzle, isSolved) {
        if (puzzle !== this.#puzzle) {
            this.#seconds = loadSeconds(puzzle);
        }
        [this.#puzzle, this.#isSolved] = [puzzle, isSolved];
        this.#draw();
    }

    #tick() {
        const isSeen = this.element.isConnected && !document.hidden;
        if (this.#box.checked && isSeen && this.#puzzle && !this.#isSolved) {
            // Another tab may have counted further.
            this.#seconds = Math.max(this.#seconds, loadSeconds(this.#puzzle)) + 1;
            saveSeconds(this.#puzzle, this.#seconds);
            this.#draw();
        }
    }

    #draw() {
        this.#face.textContent = this.#box.checked ? clock(this.#seconds) : "";
    }
}
