// A picture, and the controls that step through several.

import { bar, button, draw, make } from "./dom.js";

export class Viewer {
    picture = make("div", { className: "picture", role: "img" });
    #slider = make("input", { type: "range", min: "0", ariaLabel: "Step" });
    #count = make("span", { className: "count" });
    #back = button("Back", () => this.go(this.index - 1));
    #next = button("Next", () => this.go(this.index + 1));
    controls = bar(this.#back, this.#next, this.#slider, this.#count);
    /** @type {import("./engine.js").Frame[]} */
    #frames = [];
    index = 0;
    #tell;

    /** @param {(words: string) => void} tell is given the words of each frame that is shown */
    constructor(tell) {
        this.#tell = tell;
        this.#slider.oninput = () => this.go(this.#slider.valueAsNumber);
    }

    /**
     * Steps back or forward for the left or right arrow key. Returns whether the key was used.
     * @param {KeyboardEvent} event
     */
    onkey({ key, altKey, ctrlKey, metaKey }) {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (!step || altKey || ctrlKey || metaKey) {
            return false;
        }
        this.go(this.index + step);
        return true;
    }

    /** Removes the frames. The viewer stays empty until `load` is called. */
    clear() {
        this.#frames = [];
        this.picture.replaceChildren();
        this.#count.textContent = "";
        this.#back.ariaDisabled = this.#next.ariaDisabled = "true";
    }

    /**
     * @param {import("./engine.js").Frame[]} frames
     * @param {number} index
     */
    load(frames, index = 0) {
        this.#frames = frames;
        this.#slider.max = String(frames.length - 1);
        this.go(index);
    }

    /** @param {number} index */
    go(index) {
        if (this.#frames.length === 0) {
            return;
        }
        const last = this.#frames.length - 1;
        this.index = Math.max(0, Math.min(index, last));
        this.#slider.valueAsNumber = this.index;
        this.#count.textContent = `${this.index} of ${last}`;
        // Use `ariaDisabled`, because a button with `disabled` would lose the keyboard focus.
        this.#back.ariaDisabled = String(this.index === 0);
        this.#next.ariaDisabled = String(this.index === last);
        const { svg, words } = this.#frames[this.index];
        draw(this.picture, svg);
        this.picture.ariaLabel = words.split("\n")[0] || "The board, with its candidates";
        this.#tell(words);
    }
}
