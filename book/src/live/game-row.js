// One game in the list: its board, its progress, and the buttons to resume or delete it.

import { button, draw, make, message } from "./dom.js";

const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {import("./games.js").Game} game */
function describe({ cameWithMoves, moves, rating, played }) {
    const count = moves.length === 1 ? "1 move" : `${moves.length} moves`;
    const time = new Date(played);
    return [
        rating,
        cameWithMoves ? "From a link or text" : "",
        moves.length > 0 ? count : "",
        time.getTime() > 0 ? TIME.format(time) : "",
    ].filter(Boolean);
}

let lastId = 0;

export class GameRow {
    #picture = make("div", { className: "picture", ariaHidden: "true" });
    #progress = make("strong");
    #tags = make("em");
    #details = make("div");
    #about = make("div", { className: "about", id: `game-${++lastId}` });
    #buttons = make("div", { className: "tools" });
    #offers;
    #answers;
    #isDrawn = false;
    element = make("li", {}, this.#picture, this.#about, this.#buttons);

    /**
     * @param {import("./games.js").Game} game
     * @param {{resume: () => void, remove: () => void}} actions
     */
    constructor(game, { resume, remove }) {
        this.game = game;
        this.#details.append(...describe(game).map((line) => make("div", {}, line)), this.#tags);
        this.#offers = [button("Resume", resume), button("Delete", () => this.#ask())];
        // "Keep it" takes the place of "Delete", so that a double tap deletes nothing.
        this.#answers = [button("Delete it", remove), button("Keep it", () => this.#keep())];
        this.#answers[0].className = "danger";
        for (const control of [...this.#offers, ...this.#answers]) {
            control.setAttribute("aria-describedby", this.#about.id);
        }
        this.element.onkeydown = ({ key }) => {
            if (key === "Escape" && this.#answers[0].isConnected) {
                this.#keep();
            }
        };
        this.#show(this.#details, this.#offers);
    }

    /** @param {string[]} tags */
    tag(tags) {
        this.#tags.textContent = tags.join(". ");
    }

    focus() {
        this.#buttons.querySelector("button")?.focus();
    }

    /**
     * Shows the board and its progress, unless they are showing already.
     * @param {import("./engine.js").Engine} engine
     */
    async draw(engine) {
        if (this.#isDrawn) {
            return;
        }
        try {
            const answer = await engine.ask("play", { game: this.game, input: { do: "look" } });
            draw(this.#picture, answer.board.svg);
            this.#progress.textContent = answer.status;
            this.#isDrawn = true;
        } catch (error) {
            this.#progress.textContent = message(error);
        }
    }

    /**
     * @param {HTMLElement} words
     * @param {HTMLElement[]} buttons
     */
    #show(words, buttons) {
        this.#about.replaceChildren(this.#progress, words);
        this.#buttons.replaceChildren(...buttons);
    }

    #ask() {
        this.#show(make("div", {}, "Delete this game? You cannot undo this."), this.#answers);
        this.#answers[1].focus();
    }

    #keep() {
        this.#show(this.#details, this.#offers);
        this.#offers[1].focus();
    }
}
