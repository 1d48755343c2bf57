// The digits of a board, as buttons and as keys.

import { button, make } from "./dom.js";

/** How many milliseconds a typed 1 waits for a second key, on a board that has a 12. */
const SECOND_KEY = 700;

export class Pad {
    element = make("div", { className: "pad", role: "group", ariaLabel: "Digits" });
    #keys = "";
    /** @type {string[]} */
    #symbols = [];
    /** @type {{digit: number, use: (digit: number) => void, timer: number} | undefined} */
    #waiting;
    #onpress;

    /** @param {(digit: number) => void} onpress */
    constructor(onpress) {
        this.#onpress = onpress;
        this.show({ keys: "123456789", symbols: [..."123456789"], digits: "" });
        addEventListener("pointerdown", () => this.finish(), true);
    }

    /** @param {{keys: string, symbols: string[], digits: string}} board */
    show({ keys, symbols, digits }) {
        const side = symbols.length;
        if (symbols.join() !== this.#symbols.join()) {
            [this.#keys, this.#symbols] = [keys, symbols];
            const buttons = symbols.map((text, at) => button(text, () => this.#onpress(at + 1)));
            this.element.replaceChildren(...buttons);
            const { style } = this.element;
            style.setProperty("--in-rows", String(Math.ceil(side / Math.ceil(side / 9))));
            style.setProperty("--in-block", String(Math.ceil(Math.max(side ** 0.5, side / 3))));
        }
        this.element.querySelectorAll("button").forEach((digit, at) => {
            const isFinished = digits.split(keys[at]).length > side;
            digit.classList.toggle("finished", isFinished);
            digit.title = isFinished ? `All ${side} are on the board` : "";
        });
    }

    /**
     * Reads a typed character, and returns whether it is a digit or a part of one. Both C and the
     * two keys 1 and 2 are the digit 12, so `use` may be called a moment later.
     * @param {string} key
     * @param {(digit: number) => void} use
     */
    type(key, use) {
        const [waiting, side] = [this.#waiting, this.#symbols.length];
        if (waiting && /^\d$/.test(key) && 10 * waiting.digit + Number(key) <= side) {
            waiting.digit = 10 * waiting.digit + Number(key);
            this.finish();
            return true;
        }
        this.finish();
        const digit = key.length === 1 ? this.#keys.indexOf(key.toUpperCase()) + 1 : 0;
        if (digit > 0 && this.#symbols.includes(`${key}0`)) {
            this.#waiting = { digit, use, timer: setTimeout(() => this.finish(), SECOND_KEY) };
        } else if (digit > 0) {
            use(digit);
        }
        return digit > 0;
    }

    /** Stops waiting for a second key, and uses the digit as it is. Returns whether one waited. */
    finish() {
        const waiting = this.#waiting;
        this.#waiting = undefined;
        clearTimeout(waiting?.timer);
        waiting?.use(waiting.digit);
        return waiting !== undefined;
    }
}
