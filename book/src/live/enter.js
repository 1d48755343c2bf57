// The mode for entering a puzzle. Every digit is a clue, and the board is always drawn from the
// text in the box.

import { Desk } from "./desk.js";
import { bar, button, make } from "./dom.js";
import { Queue } from "./queue.js";
import { load, save } from "./saved.js";
import { shareButton } from "./share.js";

const HELP = "Type the clues row by row, with a space or 0 for a blank. Or paste a puzzle below.";
const MOST_UNDOS = 200;

/** @param {import("./playground.js").Shared} shared */
export function enterMode({ quick, rater, go }) {
    const draft = load("draft", { text: "", earlier: /** @type {string[]} */ ([]), isNew: false });
    const desk = new Desk({ write, erase: (cell) => write(cell, 0), undo });
    const { board, notice, status } = desk;
    const queue = new Queue((error) => notice.fail(error));
    const box = make("textarea", {
        rows: 3,
        spellcheck: false,
        autocapitalize: "off",
        value: draft.text,
        oninput: () => queue.add(() => change(box.value)),
    });
    const undoButton = button("Undo", undo);
    /**
     * The draft as a puzzle, if it has one solution.
     * @type {string | null}
     */
    let puzzle = null;
    /** The cell that was just typed in, or -1. Backspace goes back to this cell. */
    let typed = -1;

    async function look() {
        const { text } = draft;
        save("draft", draft);
        undoButton.ariaDisabled = String(draft.earlier.length === 0);
        puzzle = null;
        let answer;
        try {
            answer = await quick.ask("look", { text });
        } catch (error) {
            board.show((await quick.ask("look", { text: "" })).board);
            status.textContent = "Not a puzzle";
            board.fade();
            throw error;
        }
        puzzle = answer.puzzle;
        board.show(answer.board);
        status.textContent = answer.status;
        if (puzzle !== null) {
            const opener = (/** @type {string} */ mode) => () => ((draft.isNew = true), open(mode));
            notice.say(
                answer.notice,
                button("Play it", opener("play")),
                button("Explain it", opener("explain")),
            );
            rater.rate(puzzle).then((rating) => {
                if (rating && draft.text === text) {
                    status.textContent = `${answer.status}. ${rating}`;
                }
            });
        } else if (answer.notice.tone === "bad") {
            notice.say(answer.notice);
        } else {
            notice.put(answer.notice.words || HELP);
        }
    }

    /** @param {string} text */
    function change(text) {
        if (text !== draft.text) {
            draft.earlier = [...draft.earlier, draft.text].slice(-MOST_UNDOS);
            Object.assign(draft, { text, isNew: true });
        }
        return look();
    }

    /** @param {string} text */
    function replace(text) {
        return queue.add(() => change((box.value = text)));
    }

    /**
     * @param {number} cell
     * @param {number} digit or 0 to clear the cell
     */
    function write(cell, digit) {
        queue.add(async () => {
            const { text } = await quick.ask("edit", { text: draft.text, cell, digit });
            await change((box.value = text));
        });
    }

    function undo() {
        queue.add(() => {
            box.value = draft.text = draft.earlier.pop() ?? draft.text;
            draft.isNew = true;
            return look();
        });
    }

    /**
     * Goes to another mode. The entered puzzle becomes the current puzzle, unless it is empty or
     * has not changed since it was last opened.
     * @param {string} mode
     */
    async function open(mode) {
        await queue.idle();
        if (!draft.isNew || /^[\s.]*$/.test(draft.text)) {
            return go(mode);
        } else if (puzzle === null) {
            const verb = mode === "play" ? "played" : "explained";
            const words = `This cannot be ${verb} yet: it needs clues with exactly one solution.`;
            const leave = button("Go to my last puzzle", () => go(mode));
            return notice.say({ words, tone: "bad" }, leave);
        }
        draft.isNew = false;
        save("draft", draft);
        return go(mode, puzzle);
    }

    /**
     * Typing moves on to the next cell, so that a puzzle can be copied out as it is read.
     * @param {KeyboardEvent} event
     */
    function onkey(event) {
        const { key, target, ctrlKey, metaKey, altKey } = event;
        const isOnBoard = board.element.contains(/** @type {Node} */ (target));
        const isCell = /^[0-9.]$/.test(key) || (key === " " && isOnBoard);
        if (isCell && !(ctrlKey || metaKey || altKey)) {
            typed = board.chosen;
            write(typed, Number(key) || 0);
            board.focus(Math.min(typed + 1, 80));
            return true;
        }
        if (key === "Backspace" && typed >= 0 && typed === board.chosen - 1) {
            board.focus(typed--);
        } else if (key !== "Shift") {
            typed = -1;
        }
        return desk.onkey(event);
    }

    board.element.onclick = () => (typed = -1);
    notice.put(HELP);
    const panel = desk.layOut(
        [undoButton, desk.erase, button("Clear", () => replace(""))],
        make("label", {}, "The puzzle as text, in any format", box),
        bar(shareButton(notice, () => ({ puzzle: draft.text, mode: "enter" }))),
    );
    return { panel, notice, show: () => queue.add(look), onkey, replace, open };
}
