// The mode for practising a technique. It shows a position, and checks the reader's answer.

import { Desk } from "./desk.js";
import { bar, button, make } from "./dom.js";
import { randomSeed } from "./generator.js";
import { Queue } from "./queue.js";
import { load, save } from "./saved.js";
import { shareButton } from "./share.js";

/** @param {import("./playground.js").Shared} shared */
export function practiseMode({ quick, slow }) {
    let attempt = load("practice", { technique: "hidden-single", seed: 1, answer: "" });
    const desk = new Desk({
        write: (cell, digit, pencil) => act({ do: "write", cell, digit, pencil }),
        erase: (cell) => act({ do: "erase", cell }),
    });
    const { board, notice, status } = desk;
    const queue = new Queue((error) => notice.fail(error));
    const technique = make("select", { onchange: () => start(technique.value, randomSeed()) });
    const next = () => start(technique.value || attempt.technique, randomSeed());
    /** The attempt for which the pencil was last set to suit the technique. */
    let prepared = {};

    /** @param {{do: string} & Record<string, unknown>} input */
    function act(input) {
        const mine = attempt;
        return queue.add(async () => {
            if (mine !== attempt || !panel.isConnected) {
                return;
            }
            const again = button("Try again", () => act(input));
            const stop = button("Stop", () => (slow.stop(), notice.say("Stopped.", again)));
            const asked = slow.ask("practise", { attempt, input });
            const answer = await notice.during(asked, "Looking for a position…", stop);
            mine.answer = answer.answer;
            save("practice", attempt);
            if (prepared !== mine) {
                [prepared, desk.isPencil] = [mine, !answer.places];
            }
            status.textContent = answer.status;
            desk.show(answer);
            if (input.do === "hint") {
                board.teach(answer.board.svg);
            }
            if (answer.isOver) {
                board.teach(answer.board.svg);
                notice.say(answer.notice, button("Next position", next));
                // The button that shows the answer is below the board, which may be out of sight.
                board.element.scrollIntoView({ block: "nearest" });
            } else if (answer.notice.words) {
                notice.say(answer.notice);
            } else {
                notice.put(answer.task);
            }
        });
    }

    /**
     * @param {string} name
     * @param {number} seed
     */
    function choose(name, seed) {
        if (name !== attempt.technique || seed !== attempt.seed) {
            attempt = { technique: name, seed, answer: "" };
            status.textContent = "";
            board.fade();
        }
    }

    /**
     * @param {string} name
     * @param {number} seed
     */
    async function start(name, seed) {
        slow.stop();
        choose(name, seed);
        await act({ do: "look" });
        notice.reveal();
        technique.scrollIntoView({ block: "nearest" });
    }

    function show() {
        queue.add(async () => {
            const { techniques } = await quick.ask("techniques", {});
            technique.replaceChildren(
                ...techniques.map(({ title, name }) => new Option(title, name)),
            );
            technique.value = attempt.technique;
        });
        return act({ do: "look" });
    }

    desk.pencil.textContent = "Cross out";
    const link = () => ({ practise: attempt.technique, seed: String(attempt.seed) });
    const panel = desk.layOut(
        [
            desk.erase,
            desk.pencil,
            button("Hint", () => act({ do: "hint" })),
            button("Check", () => act({ do: "check" })),
        ],
        bar(
            button("Show the answer", () => act({ do: "reveal" })),
            button("Another position", next),
            shareButton(notice, link),
        ),
    );
    const chooser = make("label", {}, "Technique ", technique);
    panel.prepend(make("div", { className: "bar above" }, chooser));
    return { panel, notice, show, onkey: desk.onkey.bind(desk), choose };
}
