"""What a reader does on any page, and what their device holds afterwards."""


def switch_to(phone, language):
    phone.locator(".language-menu summary").click()
    phone.locator(f".language-menu [hreflang={language}]").click()
    phone.wait_for_url(lambda address: f"/{language}/" in address)


def saved_data(page):
    """All that is stored but the recent pages, which any visit changes."""
    entries = page.evaluate("({ ...localStorage })")
    return {key: text for key, text in entries.items() if not key.startswith("arkham-recent:")}
