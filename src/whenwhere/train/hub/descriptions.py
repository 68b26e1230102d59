"""Ordinary descriptions of what cameras see, against which a query is weighed."""

from itertools import cycle, product

_COLOURS = "black", "white", "grey", "red", "blue", "green", "yellow", "brown"
_CLOTHES = "jacket", "shirt", "coat", "sweater", "hat"
_LOOKS = (
    *(f"in a {colour} {clothes}" for colour, clothes in product(_COLOURS, _CLOTHES)),
    *("walking", "running", "standing", "working", "talking", "carrying a box", "with a backpack"),
    *("with short hair", "with glasses", "in jeans", "in shorts", "in a suit"),
)
_THINGS = (
    *("person", "child", "crowd", "car", "truck", "van", "bus", "bicycle", "motorcycle", "train"),
    *("cat", "cow", "deer", "tree", "door", "table", "box", "bag", "bottle", "tool", "machine"),
    *("sign", "ball", "phone", "street", "room", "field", "shop"),
)

DESCRIPTIONS = (
    *(f"a {who} {look}" for who, look in zip(cycle(("man", "woman", "person")), _LOOKS)),
    *(f"a {thing}" for thing in _THINGS),
)
