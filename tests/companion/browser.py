"""Real Chromium, as phones, against the real window on loopback."""

import shutil
import time

from scenes.rehearsal import FRAME

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1440, "height": 820}}
_ALONE = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--no-proxy-server",
]  # fmt: skip
_PATIENCE_SECONDS = 20


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=_ALONE)


class Browsers:
    """The window has no thread of its own here, so it runs whenever a test waits."""

    def __init__(self, chromium, app, phones, **options):
        self.chromium, self.app, self.phones, self.options = chromium, app, phones, options
        self.url = phones.server.addresses[0].url
        self.contexts, self.errors = [], []

    def close(self):
        for context in self.contexts:
            context.close()

    def until(self, condition, what=""):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (found := condition()):
            assert time.monotonic() < deadline, f"never came true: {what or condition}"
            for _ in range(4):
                self.app.frame([], FRAME)
            time.sleep(0.005)
        return found

    def see(self, page, selector):
        found = page.locator(selector).first
        self.until(found.is_visible, selector)
        return found

    def open(self, url="", device=PHONE):
        context = self.chromium.new_context(**device, **self.options)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: self.errors.append(said.text) if "Security" in said.text else None)
        page.goto(url or self.url, wait_until="commit")
        return page

    def tap(self, page, label, within="body"):
        self.see(page, f"{within} button:has-text('{label}')").tap()

    def seat(self, name):
        page, door = self.open(), self.phones.desk.door
        self.see(page, "button.name")
        page.get_by_role("button", name=name, exact=True).tap()
        door.admit(next(iter(self.until(lambda: door.joiners).values())))
        self.see(page, "#head h1")
        return page
