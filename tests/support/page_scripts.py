"""JavaScript that several tests run in a page."""

from pathlib import Path

LAYOUT_FAULTS = Path(__file__).with_name("layout-faults.js").read_text("utf-8")
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); }
})"""
