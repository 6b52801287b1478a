// A double tap is one press, on every button. One that is meant to be pressed again and again, or
// that is inside such an area, has `data-repeats`.

const DOUBLE_TAP_MS = 350;

/** @type {Element | null} */
let justPressed = null;

addEventListener("click", guard, { capture: true });
addEventListener("keydown", ({ key }) => {
  if (key !== "Enter" && key !== " ") justPressed = null;
});

/** @param {MouseEvent} event */
function guard(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!button || button.closest("[data-repeats]")) return;
  if (button === justPressed) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  justPressed = button;
  button.toggleAttribute("data-pressed", true);
  // The second tap may land on whatever the first has put there, so the spot is covered too.
  const cover = Object.assign(document.createElement("i"), { className: "tap-cover" });
  Object.assign(cover.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
  cover.onmousedown = (second) => second.preventDefault(); // it would take the focus
  const place = () => (document.querySelector("dialog[open]") ?? document.body).append(cover);
  if (event.detail > 0) addEventListener("click", place, { once: true });
  setTimeout(() => {
    removeEventListener("click", place);
    cover.remove();
    button.removeAttribute("data-pressed");
    if (justPressed === button) justPressed = null;
  }, DOUBLE_TAP_MS);
}
