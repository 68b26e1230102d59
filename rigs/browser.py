"""Chromium and Firefox as installed, through WebDriver. Playwright drives only its own Firefox."""

import shutil

from selenium import webdriver
from selenium.common.exceptions import WebDriverException

from rigs.live import until

DRIVERS = {"chromium": "chromedriver", "firefox": "geckodriver"}


class Browser:
    """Elements are named by CSS selectors, and waited for."""

    def __init__(self, name):
        path = shutil.which(DRIVERS[name])
        if name == "chromium":
            options, service = webdriver.ChromeOptions(), webdriver.ChromeService(path)
            options.binary_location, start = shutil.which(name), webdriver.Chrome
            for argument in "--no-sandbox", "--disable-component-update":
                options.add_argument(argument)
        else:
            options, service = webdriver.FirefoxOptions(), webdriver.FirefoxService(path)
            start = webdriver.Firefox
        options.add_argument("--headless")
        options.enable_bidi = True
        self.driver, self.errors = start(options, service), []
        self.driver.script.add_javascript_error_handler(lambda e: self.errors.append(e.text))

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(self.driver.current_window_handle, size)

    def read(self, selector, expression="e.innerText"):
        """Of each element `e` that shows."""
        shown = "[...document.querySelectorAll(arguments[0])].filter((e) => e.checkVisibility())"
        return self._patiently(
            lambda: [
                self.driver.execute_script(f"return {shown}.map((e) => {expression})", selector)
            ]
        )[0]

    def expect(self, selector, wanted, expression="e.innerText"):
        try:
            until(lambda: self.read(selector, expression) == wanted)
        except AssertionError:
            assert self.read(selector, expression) == wanted

    def click(self, selector):
        self._patiently(lambda: [self.find(selector).click()])

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def find(self, selector):
        return self._patiently(lambda: self.driver.find_element("css selector", selector))

    def _patiently(self, action):
        def attempt():
            try:
                return action()
            except WebDriverException:
                return None

        return until(attempt)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.driver.quit()
