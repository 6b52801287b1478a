// Says why a page can't work. It is apart from the page's own script, which may be the trouble.
if (
  !(
    window.WebSocket &&
    window.PointerEvent &&
    window.HTMLDialogElement &&
    "findLastIndex" in Array.prototype &&
    matchMedia("(width >= 0px)").matches &&
    CSS.supports("width", "1cqw") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  )
) {
  document.getElementById("unsupported")?.removeAttribute("hidden");
} else {
  addEventListener("load", () => {
    const page = document.documentElement;
    const isWhole = "arrived" in page.dataset && getComputedStyle(page).getPropertyValue("--ink");
    const hasTried = history.state === "loading again";
    if (hasTried || !isWhole) history.replaceState(hasTried ? null : "loading again", "");
    if (isWhole) return;
    if (hasTried) document.getElementById("not-loaded")?.removeAttribute("hidden");
    else location.reload();
  });
}
