"""Headless Chromium and Firefox, from the system's packages. Neither can look up a host: serve on 127.0.0.1.

Chromium asks for light pages and Firefox for dark ones, so that both are tested.
"""

import os
import shutil

from selenium import webdriver

PROGRAMS = {"chromium": ("chromium", "chromedriver"), "firefox": ("firefox", "geckodriver")}
CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "layout.css.prefers-color-scheme.content-override": 0,
}


def _chromium(program, driver):
    options = webdriver.ChromeOptions()
    options.binary_location, options.enable_bidi = program, True
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*CHROMIUM_FLAGS, *(["--no-sandbox"] if is_root else [])]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox(program, driver):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program, True
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def is_installed(name):
    return all(map(shutil.which, PROGRAMS[name]))


def start(name):
    """`script_errors` collects what its pages throw."""
    browser = {"chromium": _chromium, "firefox": _firefox}[name](*map(shutil.which, PROGRAMS[name]))
    browser.script_errors = []
    browser.script.add_javascript_error_handler(lambda error: browser.script_errors.append(error.text))
    return browser


def emulate(browser, width, height):
    size = {"width": width, "height": height}
    browser.browsing_context.set_viewport(context=browser.current_window_handle, viewport=size)


def download_to(browser, folder):
    browser.browser.set_download_behavior(allowed=True, destination_folder=str(folder))
