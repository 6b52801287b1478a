"""One person's page. Everything it does is real input, and squares are as that person sees them."""

from functools import cached_property
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from rigs.servers import REPOSITORY

AXE = REPOSITORY / "node_modules/axe-core/axe.min.js"
SCREENSHOTS = REPOSITORY / "screenshots"

IMPORT = """(path) => import(new URL(`../js/${path}`, document.querySelector("[rel=icon]").href))"""
"""A source file that needs no library."""


class Screen(NamedTuple):
    width: int
    height: int
    touch: bool = False

    @property
    def size(self):
        return {"width": self.width, "height": self.height}

    @property
    def options(self):
        return {"viewport": self.size, "has_touch": self.touch, "is_mobile": self.touch}


LAPTOP = Screen(1280, 720)
PHONE = Screen(360, 640, touch=True)
PHONE_ON_ITS_SIDE = Screen(640, 360, touch=True)
# What a browser's bars leave.
LOW_PHONE = Screen(360, 560, touch=True)
LOW_PHONE_ON_ITS_SIDE = Screen(740, 300, touch=True)


class Tab:
    def __init__(self, page, screen):
        self.page = page
        self.screen = screen

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def button(self, name):
        """Once the page's script has run. In the open dialog, if there is one by then."""
        # The offline page, and those of earlier releases, have no such script to wait for.
        ready = self("html[data-arrived], html:not(:has(script[defer][src*='/pages/']))")
        within = ready.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, *names):
        """Click or tap buttons, one after the other."""
        for name in names:
            self.button(name).tap() if self.screen.touch else self.button(name).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def give_name(self, name):
        """On the home page or at a room's door. Ends in the room."""
        self.page.get_by_label("Your name").fill(name)
        if self("form.begin").count():
            self.press("Play with friends")
        else:
            self.keys("Enter")
        expect(self("body[data-screen=lobby], body[data-screen=play]")).to_be_attached()

    def shows(self, text, within="body"):
        expect(self(within)).to_contain_text(text, use_inner_text=True)

    def hears(self, text):
        """What a screen reader is told."""
        expect(self("#announcements")).to_contain_text(text)

    def wait_until_building(self):
        expect(self(".tile").first).to_be_enabled()

    def face(self, within=".card"):
        """A grid's top blocks in the server's form: `.card`, `.own-side` or `.plan`."""
        return self(f"{within} [role=row]").evaluate_all(
            "rows => rows.map(row => [...row.children].map(s => s.dataset.block ?? null))"
        )

    def middle(self, selector):
        box = self(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def overlap(self, *selectors):
        one, other = (self(selector).bounding_box() for selector in selectors)
        return all(
            one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
            for at, size in (("x", "width"), ("y", "height"))
        )

    def tile(self, block):
        return self.middle(f".tile[data-block={block}]")

    def square(self, x, y):
        """In the view from above, which a phone is first asked to show if it does not."""
        if self(".plan").evaluate("plan => getComputedStyle(plan).pointerEvents") == "none":
            self.tap(self.middle(".show-plan"))
        self(".plan").evaluate("plan => plan.getAnimations().forEach((glide) => glide.finish())")
        return self.middle(f'.plan [data-square="{x},{y}"]')

    def spot(self, x, y, z):
        """Where a point in space is in the 3D view, as long as nobody has moved the view."""
        return tuple(
            self.page.evaluate(
                f"""async (point) => {{
                  const {{ HOME, projector }} = await ({IMPORT})("board/camera.js");
                  const picture = document.querySelector(".stage > svg");
                  for (const glide of picture.getAnimations()) glide.finish();
                  const matrix = picture.getScreenCTM();
                  const at = new DOMPoint(...projector(HOME)(point)).matrixTransform(matrix);
                  return [at.x, at.y];
                }}""",
                [x, y, z],
            )
        )

    def tap(self, point):
        (self.page.touchscreen.tap if self.screen.touch else self.page.mouse.click)(*point)

    def fingers(self, event, *points):
        """`Start` or `Move` with every finger that is down, `End` with those that lift."""
        touches = [{"id": n, "x": p[0], "y": p[1]} for n, p in enumerate(points) if p]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{event}", "touchPoints": touches}
        )

    def grab(self, point):
        if self.screen.touch:
            self.fingers("Start", point)
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down()
        self._at = point

    def move(self, point):
        """Through a point on the way, as a hand would."""
        for step in (tuple((a + b) / 2 for a, b in zip(self._at, point, strict=True)), point):
            self.fingers("Move", step) if self.screen.touch else self.page.mouse.move(*step)
        self._at = point

    def release(self):
        self.fingers("End") if self.screen.touch else self.page.mouse.up()

    def drag(self, start, end):
        self.grab(start)
        self.move(end)
        self.release()

    def stop_time(self):
        """Hold the page's new timers, so that a moment lasts however busy the machine is."""
        self.page.clock.set_fixed_time(0)  # or the moment to pause at could pass first
        self.page.clock.pause_at(0)

    def screenshot(self, name):
        self.page.screenshot(path=SCREENSHOTS / f"{name}.png", animations="disabled")

    def accessibility_faults(self):
        """What axe-core calls serious or critical, in light and then in dark."""
        if not AXE.exists():
            pytest.skip("axe-core is missing. Run: npm install")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        faults = []
        for scheme in ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme)
            faults += [f"{scheme}: {fault}" for fault in self.page.evaluate(_RUN_AXE, scheme)]
        self.page.emulate_media(color_scheme="null")
        return faults


_RUN_AXE = """async (scheme) => {
  // Colours in the middle of a fade would be judged as they are.
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  // Only colours differ in the dark.
  const runOnly = scheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((n) => `${id} at ${n.target}: ${n.failureSummary}`));
}"""
