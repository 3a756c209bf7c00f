"""Fills in a choice of several things, as the browser would. A page is a BeautifulSoup."""

import json
import re


def slots(page):
    """Each box, and each point that a number allows, as its label and its piece."""
    return [
        (row.span.text, json.loads(field["data-piece"]))
        for row in page.select(".ticks label")
        for field in row.select("[data-piece]")
        for _point in field.select("option")[1:] or [field]
    ]


def confirmed(page, pieces):
    """The action of the Confirm button, once these pieces are picked."""
    left = [piece for _label, piece in slots(page)]
    for piece in pieces:
        left.remove(piece)
    key = json.loads(page.select_one(".ticking .confirm")["data-action"])["ticked"]
    return {"answer": [key, list(pieces)]}


def tick(reader, *labels):
    """Give a label once for each box or point."""
    pieces = dict(slots(reader.page))
    return reader.act(confirmed(reader.page, [pieces[label] for label in labels]))


def filled_in(page):
    """The pieces that the form starts with."""
    boxes = [box["data-piece"] for box in page.select(".ticks input[checked]")]
    numbers = [
        each.parent["data-piece"]
        for each in page.select(".ticks option[selected]")
        for _point in range(int(each["value"]))
    ]
    return [json.loads(each) for each in boxes + numbers]


def any_action(page, random):
    """What a reader who taps at random, but can count, does with the question."""
    if not page.select(".ticking"):
        return json.loads(random.choice(page.select("fieldset.asking button"))["data-action"])
    pieces = [piece for _label, piece in slots(page)]
    wanted = page.select_one(".how-many")
    count = int(re.search(r"\d+", wanted.text)[0]) if wanted else random.randint(0, 2)
    return confirmed(page, random.sample(pieces, min(count, len(pieces))))
