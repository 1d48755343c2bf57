// The mode for playing. A game is saved as its list of moves, which the engine replays at each
// input.

import { Desk } from "./desk.js";
import { bar, button, make } from "./dom.js";
import { haveSameMoves, isKept, isUnsaved, loadGame, saveGame } from "./games.js";
import { generator } from "./generator.js";
import { Hints } from "./hints.js";
import { Queue } from "./queue.js";
import { watchOtherTabs } from "./saved.js";
import { shareButton } from "./share.js";
import { Timer } from "./timer.js";

const HELP = "Choose a cell, then a digit.";
const NOT_SAVED = "This game is not saved, because the browser's storage is full or turned off.";

/** @param {import("./playground.js").Shared} shared */
export function playMode({ quick, slow, rater, choices, go }) {
    const undo = () => act({ do: "undo" });
    const redo = () => act({ do: "redo" });
    const desk = new Desk({
        write: (cell, digit, pencil) => act({ do: "write", cell, digit, pencil }),
        erase: (cell) => act({ do: "erase", cell }),
        undo,
        redo,
    });
    const { board, notice, status } = desk;
    const queue = new Queue((error) => notice.fail(error));
    const hints = new Hints(desk, askAbout, (text) => act({ do: "apply", text }));
    const maker = generator(choices, (request) =>
        generate(request).catch((error) => notice.fail(error)),
    );
    const [undoButton, redoButton] = [button("Undo", undo), button("Redo", redo)];
    const timer = new Timer();
    const candidates = make("input", { type: "checkbox", onchange: showCandidates });
    let [puzzle, line, rating, progress] = ["", "", "", ""];
    /** The game as it was stored when the board was last drawn. */
    let drawn = loadGame(puzzle);

    function showStatus() {
        status.textContent = [rating, progress].filter(Boolean).join(". ");
    }

    /**
     * @template T
     * @param {Promise<T>} work
     * @param {string} words
     */
    function patiently(work, words) {
        const stop = button("Stop", () => (slow.stop(), notice.say("Stopped.")));
        return notice.during(work, words, stop);
    }

    /**
     * @template {"hint" | "why"} Ask
     * @param {Ask} ask
     */
    async function askAbout(ask) {
        const mine = puzzle;
        const answer = await patiently(slow.ask(ask, { game: loadGame(mine) }), "Thinking…");
        // This hint shows every candidate. If the game did not, the pencil would add a note where
        // the hint says to remove a candidate.
        if ("needsCandidates" in answer && answer.needsCandidates && !candidates.checked) {
            saveGame(mine, { candidates: true });
            const shown = await quick.ask("play", { game: loadGame(mine), input: { do: "look" } });
            if (mine === puzzle) {
                render(shown);
            }
        }
        return answer;
    }

    /** @param {{do: string} & Record<string, unknown>} input */
    function act(input) {
        // Cancel any hint that is being worked out, because this input would make it out of date.
        slow.stop();
        const mine = puzzle;
        return queue.add(async () => {
            hints.forget();
            let before, answer;
            // If another tab moves while the engine works, the input is applied after that move.
            do {
                before = loadGame(mine);
                answer = await quick.ask("play", { game: before, input });
            } while (!haveSameMoves(before, loadGame(mine)));
            // The engine's answer leaves out any move that it cannot read. So an input that only
            // looks at the game must not save the answer, or those moves would be lost.
            const isLooking = ["look", "check", "reveal"].includes(input.do);
            if (answer.cameWithMoves && !before.cameWithMoves) {
                saveGame(mine, { cameWithMoves: true });
            }
            if (!isLooking && !haveSameMoves(before, answer)) {
                saveGame(mine, {
                    moves: answer.moves,
                    undone: answer.undone,
                    played: Date.now(),
                    ...(mine === puzzle && rating && { rating }),
                    ...(input.do === "apply" && answer.candidates && { candidates: true }),
                });
            }
            if (mine === puzzle) {
                render(answer);
                if (input.do === "reveal") {
                    const hide = button("Hide solution", () => act({ do: "look" }));
                    notice.say(answer.notice, hide);
                    board.element.scrollIntoView({ block: "nearest" });
                }
            }
        });
    }

    /** @param {import("./engine.js").Answers["play"]} answer */
    function render(answer) {
        [line, progress] = [answer.line ?? puzzle, answer.status];
        drawn = loadGame(puzzle);
        showStatus();
        desk.show(answer);
        timer.show(puzzle, answer.isSolved);
        board.element.classList.toggle("solved", answer.isSolved);
        candidates.checked = answer.candidates;
        undoButton.ariaDisabled = String(answer.moves.length === 0);
        redoButton.ariaDisabled = String(answer.undone.length === 0);
        if (isUnsaved(puzzle)) {
            notice.say({ words: `${answer.notice.words} ${NOT_SAVED}`.trim(), tone: "bad" });
        } else if (answer.isSolved) {
            notice.say(answer.notice, button("Another puzzle", maker.another));
        } else if (answer.notice.words) {
            notice.say(answer.notice);
        } else {
            notice.put(HELP);
        }
    }

    function showCandidates() {
        saveGame(puzzle, { candidates: candidates.checked });
        act({ do: "look" });
    }

    function hint() {
        queue.add(() => hints.more());
    }

    /** @param {import("./generator.js").Request} request */
    async function generate(request) {
        slow.stop();
        const { text } = await patiently(slow.ask("generate", request), "Making a puzzle…");
        const left = puzzle;
        await go("play", text);
        const kind = [request.level, request.variant, "puzzle"].filter(Boolean).join(" ");
        welcome(left, `This is the ${kind} of seed ${request.seed}.`);
        status.scrollIntoView({ block: "nearest" });
    }

    /**
     * Tells the player where their moves are, after a link or a new puzzle has replaced the board.
     * @param {string} left the puzzle that was there before
     * @param {string[]} words
     */
    function welcome(left, ...words) {
        const actions = [];
        if (loadGame(puzzle).moves.length > 0) {
            words.push("You have played this puzzle before, so your moves are on the board.");
        }
        if (left !== puzzle && isKept(left)) {
            words.push("Your last game is under Games.");
            actions.push(button("Return to it", () => go("play", left)));
        }
        if (words.length > 0) {
            notice.put(words.join(" "), ...actions);
            notice.reveal();
        }
    }

    function followOtherTab() {
        if (panel.isConnected && puzzle && !haveSameMoves(drawn, loadGame(puzzle))) {
            act({ do: "look" }).then(() => notice.put("This game was changed in another tab."));
        }
    }

    /** @param {string} shown */
    function show(shown) {
        if (shown !== puzzle) {
            [puzzle, line, rating] = [shown, shown, ""];
        }
        rater.rate(shown).then((words) => {
            if (words && shown === puzzle) {
                rating = words;
                showStatus();
            }
        });
        return act({ do: "look" });
    }

    /** @param {KeyboardEvent} event */
    function onkey(event) {
        // On the largest boards, H is a digit.
        if (desk.onkey(event)) {
            return true;
        }
        const isHint = /^h$/i.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
        if (isHint) {
            hint();
        }
        return isHint;
    }

    notice.put(HELP);
    const panel = desk.layOut(
        [undoButton, redoButton, desk.erase, desk.pencil, button("Hint", hint)],
        desk.rules,
        bar(make("label", { className: "tick" }, candidates, "Show all candidates"), timer.element),
        bar(
            button("Check", () => act({ do: "check" })),
            button("Restart", () => act({ do: "restart" })),
            button("Show solution", () => act({ do: "reveal" })),
            shareButton(notice, () => ({ puzzle: line })),
        ),
    );
    panel.append(maker.element);
    watchOtherTabs(followOtherTab);
    return { panel, notice, show, onkey, welcome };
}
