"use strict";
const byId = (id) => document.getElementById(id);
let current = byId("m0");
let flipped = false;

const squares = Array.from({ length: 32 }, (_, index) => {
  const square = byId("board").appendChild(document.createElement("div"));
  square.textContent = index + 1;
  return square;
});

function show(move) {
  current.removeAttribute("aria-current");
  current = move;
  move.setAttribute("aria-current", "true");
  byId("now").textContent = move.textContent.replace(/[()]/g, "");
  const path = move.dataset.path.split(" ").map(Number);
  squares.forEach((square, index) => {
    const place = flipped ? 31 - index : index;
    const row = place >> 2;
    square.style.gridArea = `${row + 1} / ${2 * (place % 4) + 2 - (row % 2)}`;
    square.dataset.piece = move.dataset.board[index];
    square.classList.toggle("moved", path.includes(index + 1));
  });
}

const following = (move) => byId(move.dataset.next);
const end = (move) => (following(move) === move ? move : end(following(move)));
const steps = {
  first: () => current.closest("article").querySelector("button"),
  previous: () => byId(current.dataset.previous),
  next: () => following(current),
  last: () => end(current),
  flip: () => ((flipped = !flipped), current),
};
const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

addEventListener("click", ({ target }) => {
  if (target.dataset.board) show(target);
  else if (target.id in steps) show(steps[target.id]());
});
addEventListener("keydown", (event) => {
  if (event.key in keys && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    show(steps[keys[event.key]]());
  }
});
show(current);
