// The menu of board sizes. Each value is the size of a box, such as `2x3`.

import { make } from "./dom.js";

export function sizeMenu() {
    const lengths = [2, 3, 4, 5];
    const boxes = lengths.flatMap((rows) => lengths.map((columns) => ({ rows, columns })));
    boxes.sort((a, b) => a.rows * a.columns - b.rows * b.columns);
    const options = boxes.map(({ rows, columns }) => {
        const side = rows * columns;
        const label = `${side} × ${side}${rows > columns ? ", tall boxes" : ""}`;
        return new Option(label, `${rows}x${columns}`, false, side === 9);
    });
    return make("select", { className: "size" }, ...options);
}
