// A hint on a game's board. Each press shows more detail, and the last offers to make the move. A
// hint about a mistake can also explain why it is a mistake.

import { button } from "./dom.js";

export class Hints {
    /** @type {import("./engine.js").Answers["hint"] | undefined} */
    #hint;
    #detail = 0;
    #desk;
    #ask;
    #apply;

    /**
     * @param {import("./desk.js").Desk} desk
     * @param {<Ask extends "hint" | "why">(ask: Ask) => Promise<import("./engine.js").Answers[Ask]>} ask
     * @param {(move: string) => void} apply
     */
    constructor(desk, ask, apply) {
        this.#desk = desk;
        this.#ask = ask;
        this.#apply = apply;
    }

    /** Drops the hint, since the game has changed. */
    forget() {
        this.#hint = undefined;
    }

    /** Shows the hint, or more of it. */
    async more() {
        if (this.#hint === undefined) {
            this.#hint = await this.#ask("hint");
            this.#detail = 0;
        } else {
            this.#detail = Math.min(this.#detail + 1, this.#hint.frames.length - 1);
        }
        const { frames, isMistake } = this.#hint;
        const { notice, board } = this.#desk;
        const { svg, words } = frames[this.#detail];
        const isWhole = this.#detail === frames.length - 1;
        const why = () => this.#why().catch((error) => notice.fail(error));
        board.teach(svg);
        notice.say(
            { words, tone: isMistake ? "bad" : "plain" },
            ...(isWhole ? [] : [button("More", () => this.more())]),
            ...(isMistake ? [button("Why?", why)] : []),
            ...(isWhole ? this.#applyButton() : []),
        );
    }

    #applyButton() {
        const { move, isMistake } = this.#hint ?? {};
        return move ? [button(isMistake ? "Take it back" : "Apply", () => this.#apply(move))] : [];
    }

    async #why() {
        const { frames } = await this.#ask("why");
        /** @param {number} index */
        const show = (index) => {
            /** @type {(label: string, to: number) => HTMLElement[]} */
            const step = (label, to) => {
                const control = button(label, () => to in frames && show(to));
                control.ariaDisabled = String(!(to in frames));
                return frames.length > 1 ? [control] : [];
            };
            const actions = [...step("Next", index + 1), ...step("Back", index - 1)];
            this.#desk.board.teach(frames[index].svg);
            this.#desk.notice.say(frames[index].words, ...actions, ...this.#applyButton());
        };
        show(0);
    }
}
