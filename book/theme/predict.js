// Turns each `<details class="predict">` into a question that the reader answers in the page.
//
// A workspace's chapters use this script too. They open from files, where a browser loads no
// module, so it is a classic script that imports nothing. The block keeps its names private.
"use strict";
{
    /**
     * The controls for one form of question.
     * @typedef {object} Question
     * @property {string} prompt tells the reader what to do
     * @property {HTMLElement} controls
     * @property {() => string} mistake says what is wrong with the answer, or is "" if it is right
     * @property {() => void} solve puts the right answer into the controls
     */

    /**
     * Makes an element. Strings among the children become text, and never HTML.
     * @template {keyof HTMLElementTagNameMap} Tag
     * @param {Tag} tag
     * @param {Record<string, string>} attributes
     * @param {(Node | string)[]} children
     */
    function make(tag, attributes, ...children) {
        const element = document.createElement(tag);
        Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
        element.append(...children);
        return element;
    }

    /** @param {number} last */
    const oneTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

    /**
     * A square that the reader can choose: a digit, or a cell of a grid.
     * @param {string} value
     * @param {string} shown
     * @param {string} spoken what a screen reader says in place of `shown`
     */
    function square(value, shown = value, spoken = value) {
        const input = make("input", { type: "checkbox", value, "aria-label": spoken });
        return make("label", {}, input, make("span", { "aria-hidden": "true" }, shown));
    }

    /**
     * A question that is answered by choosing exactly the `right` options.
     * @param {string} prompt
     * @param {HTMLElement} controls
     * @param {string[]} right
     * @returns {Question}
     */
    function choosing(prompt, controls, right) {
        const inputs = [...controls.querySelectorAll("input")];
        function mistake() {
            const chosen = inputs.filter((input) => input.checked).map((input) => input.value);
            const found = chosen.filter((value) => right.includes(value)).length;
            if (found === right.length && found === chosen.length) {
                return "";
            } else if (chosen.length === 0) {
                return "Choose an answer first.";
            } else if (found === 0) {
                return "That is not right. Try again.";
            }
            return found < chosen.length
                ? "Only part of that is right. Try again."
                : "That is right so far, but something is missing. Try again.";
        }
        const solve = () =>
            inputs.forEach((input) => (input.checked = right.includes(input.value)));
        return { prompt, controls, mistake, solve };
    }

    /** @param {string} right such as "45" */
    function digitsQuestion(right) {
        const digits = oneTo(9).map((digit) => square(`${digit}`));
        const controls = make("div", { class: "digits" }, ...digits);
        return choosing("Choose one or more digits.", controls, [...right]);
    }

    /**
     * @param {string} choices separated by `|`, which may also appear between backticks
     * @param {string} right
     */
    function choicesQuestion(choices, right) {
        const options = (choices.match(/(?:`[^`]*`|[^|])+/g) ?? []).map((choice) => {
            const parts = choice.split("`");
            const shown = parts.map((part, index) => (index % 2 ? make("code", {}, part) : part));
            const input = make("input", { type: "radio", name: "answer", value: choice });
            return make("label", {}, input, make("span", {}, ...shown));
        });
        const controls = make("div", { class: "choices" }, ...options);
        return choosing("Choose one answer.", controls, [right]);
    }

    /**
     * The rows and the columns of a box, by the side of the grid.
     * @type {Record<number, number[] | undefined>}
     */
    const BOXES = { 4: [2, 2], 6: [2, 3], 9: [3, 3] };

    /**
     * @param {string} right such as "r5c6 r9c4"
     * @param {string[]} symbols one for each cell, with "." for a blank
     * @param {number} side
     */
    function cellsQuestion(right, symbols, side) {
        // A board that holds anything but digits, such as queens, has no boxes.
        const isSudoku = symbols.every((symbol) => /[\d.]/.test(symbol));
        const [boxRows, boxColumns] = (isSudoku && BOXES[side]) || [side, side];
        /** @param {number | ""} number */
        const heading = (number) => make("span", { "aria-hidden": "true" }, `${number}`);

        const grid = make("div", { class: "cells" }, heading(""), ...oneTo(side).map(heading));
        grid.style.setProperty("--side", `${side}`);
        for (const row of oneTo(side)) {
            grid.append(heading(row));
            for (const column of oneTo(side)) {
                const name = `r${row}c${column}`;
                const symbol = symbols[(row - 1) * side + column - 1].replace(".", "");
                const cell = square(name, symbol, `${name}, ${symbol || "blank"}`);
                cell.classList.toggle("box-top", (row - 1) % boxRows === 0);
                cell.classList.toggle("box-left", (column - 1) % boxColumns === 0);
                cell.classList.toggle("last-row", row === side);
                cell.classList.toggle("last-column", column === side);
                grid.append(cell);
            }
        }
        moveWithArrows([...grid.querySelectorAll("input")], side);
        const prompt = "Click one or more cells, or use the arrow keys and the space bar.";
        return choosing(prompt, grid, right.match(/\S+/g) ?? []);
    }

    /**
     * Makes a grid one stop for the Tab key, in place of 81. The arrow keys move within it.
     * @param {HTMLInputElement[]} cells
     * @param {number} side
     */
    function moveWithArrows(cells, side) {
        cells.forEach((cell, index) => {
            const column = index % side;
            cell.tabIndex = index === 0 ? 0 : -1;
            cell.onfocus = () =>
                cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1));
            cell.onkeydown = (event) => {
                const next = {
                    ArrowLeft: column > 0 ? index - 1 : index,
                    ArrowRight: column < side - 1 ? index + 1 : index,
                    ArrowUp: index - side,
                    ArrowDown: index + side,
                }[event.key];
                if (next !== undefined && !event.altKey && !event.metaKey) {
                    event.preventDefault();
                    cells[next]?.focus();
                }
            };
        });
    }

    /**
     * @param {string} right
     * @returns {Question}
     */
    function numberQuestion(right) {
        const input = make("input", { inputmode: "numeric", "aria-label": "Your answer" });
        function mistake() {
            // A long number may be written in groups of three, as in 362,880 or 362 880.
            const typed = input.value.normalize("NFKC").trim();
            if (!/^(\d+|\d{1,3}([,._ ]\d{3})+)$/.test(typed)) {
                return "Type a whole number, such as 12.";
            }
            const isRight = BigInt(typed.replace(/\D/g, "")) === BigInt(right);
            return isRight ? "" : "That is not right. Try again.";
        }
        const solve = () => (input.value = right);
        return { prompt: "Type a whole number.", controls: input, mistake, solve };
    }

    /** @param {DOMStringMap} attributes */
    function questionOf({ digits, cells, grid = "", side = "9", number, choices, right = "" }) {
        if (digits !== undefined) {
            return digitsQuestion(digits);
        } else if (cells !== undefined) {
            return cellsQuestion(cells, [...grid], Number(side));
        } else if (number !== undefined) {
            return numberQuestion(number);
        }
        return choices === undefined ? undefined : choicesQuestion(choices, right);
    }

    /**
     * The text of the paragraph that asks the question. A listing may stand between it and the fold.
     * @param {Element} fold
     */
    function wording(fold) {
        let above = fold.previousElementSibling;
        while (above && !above.textContent?.startsWith("Predict.")) {
            above = above.previousElementSibling;
        }
        return above?.textContent ?? "Predict.";
    }

    /**
     * Puts the controls above the fold, and hides the fold until the reader is right or gives up.
     * @param {HTMLDetailsElement} fold
     * @param {Question} question
     */
    function ask(fold, { prompt, controls, mistake, solve }) {
        const status = make("p", { role: "status" });
        const giveUp = make("button", { type: "button" }, "Show the answer");
        const form = make(
            "form",
            { class: "question", autocomplete: "off", "aria-label": wording(fold) },
            make("fieldset", {}, make("legend", {}, prompt), controls),
            make("div", { class: "buttons" }, make("button", {}, "Check"), giveUp),
            status,
        );
        /**
         * @param {"" | "right" | "wrong" | "shown"} outcome
         * @param {string} words
         */
        function tell(outcome, words) {
            form.dataset.outcome = outcome;
            status.textContent = words;
            if (outcome === "right" || outcome === "shown") {
                fold.classList.remove("unanswered");
                fold.open = true;
            }
        }

        form.oninput = () => tell("", "");
        form.onsubmit = (event) => {
            event.preventDefault();
            const why = mistake();
            tell(why ? "wrong" : "right", why || "That is right. The explanation is below.");
        };
        giveUp.onclick = () => {
            solve();
            tell("shown", "The answer is filled in. The explanation is below.");
        };
        // mdBook would turn the page on an arrow key.
        form.onkeydown = (event) => {
            if (event.key.startsWith("Arrow")) {
                event.stopPropagation();
            }
        };
        fold.before(form);
        fold.classList.add("unanswered");
    }

    for (const fold of document.querySelectorAll("details")) {
        const question = fold.matches(".predict") && questionOf(fold.dataset);
        if (question) {
            ask(fold, question);
        }
    }
}
