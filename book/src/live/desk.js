// A board that the reader writes on with the keyboard or a digit pad. It has a status line above it
// and a message beside it.

import { Board } from "./board.js";
import { button, make } from "./dom.js";
import { Notice } from "./notice.js";

/**
 * @typedef {object} Hands
 * @property {(cell: number, digit: number, pencil: boolean) => void} write
 * @property {(cell: number) => void} erase
 * @property {() => void} [undo]
 */

export class Desk {
    status = make("p", { className: "status", role: "status" });
    board = new Board();
    notice = new Notice();
    pencil = button("Pencil", () => (this.isPencil = !this.isPencil));
    erase = button("Erase", () => this.#hands.erase(this.board.chosen));
    #pad = make("div", { className: "pad", role: "group", ariaLabel: "Digits" });
    #hands;

    /** @param {Hands} hands */
    constructor(hands) {
        this.#hands = hands;
        for (let digit = 1; digit <= 9; digit++) {
            const write = () => hands.write(this.board.chosen, digit, this.isPencil);
            this.#pad.append(button(String(digit), write));
        }
        this.isPencil = false;
    }

    get isPencil() {
        return this.pencil.ariaPressed === "true";
    }

    set isPencil(isOn) {
        this.pencil.ariaPressed = String(isOn);
        this.#pad.classList.toggle("pencil", isOn);
    }

    /**
     * @param {HTMLElement[]} tools these stay near the pad
     * @param {HTMLElement[]} rest
     */
    layOut(tools, ...rest) {
        const bar = make("div", { className: "tools" }, ...tools);
        const side = make("div", { className: "side" }, this.#pad, bar, this.notice.element);
        const more = make("div", { className: "more" }, ...rest);
        return make("div", { className: "mode" }, this.status, this.board.element, side, more);
    }

    /**
     * Handles a key press, and returns whether the key was used.
     * @param {KeyboardEvent} event
     */
    onkey({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
        const { write, erase, undo } = this.#hands;
        if (ctrlKey || metaKey || altKey) {
            const isUndo = key === "z" && !altKey && undo !== undefined;
            if (isUndo) {
                undo();
            }
            return isUndo;
        }
        // Shift with a digit key reverses the Pencil setting. Some keyboards need Shift to type a
        // digit, so this applies only if Shift turns the key into a symbol, such as `$`.
        if (/^[1-9]$/.test(key)) {
            write(this.board.chosen, Number(key), this.isPencil);
        } else if (shiftKey && /^Digit[1-9]$/.test(code)) {
            write(this.board.chosen, Number(code.at(-1)), !this.isPencil);
        } else if (["Backspace", "Delete", "0", "."].includes(key)) {
            erase(this.board.chosen);
        } else if (key.toLowerCase() === "p" && this.pencil.isConnected) {
            this.isPencil = !this.isPencil;
        } else {
            return this.board.move(key);
        }
        return true;
    }
}
