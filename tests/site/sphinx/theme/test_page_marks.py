"""The hash that ends each page, by which a worker knows it however a host rewrites it."""

import json

from arkham_rules_core.site.sphinx.theme.offline import seal


def test_a_pages_mark_follows_its_content_and_survives_a_rebuild(tmp_path):
    page = tmp_path / "index.html"
    page.write_text("<body>One</body>")
    first, marked = seal(tmp_path, "en"), page.read_text()
    mark = json.loads(first["files"])["index.html"]
    assert marked == f'<body>One<meta itemprop="version" content="{mark}"></body>'
    assert (seal(tmp_path, "en"), page.read_text()) == (first, marked)

    page.write_text(marked.replace("One", "Two"))
    assert seal(tmp_path, "en")["version"] != first["version"]
    assert mark not in page.read_text()
    assert page.read_text().count("<meta") == 1
