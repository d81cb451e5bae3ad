"""The tree that deleted pieces imply, as brackets and as an SVG picture."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple
from xml.etree import ElementTree

from psyling.studies.deletion.chart import Chart
from psyling.studies.deletion.pieces import Pieces

FONT, LEVEL, GAP, MARGIN = 16, 44, 24, 24


class Node(NamedTuple):
    start: int
    end: int
    weight: float  # the span's share of all that was deleted
    children: list["Node"]


def majority_tree(chart: Chart, weights: Any) -> Node:
    """The spans that most of the optimal trees have. They never cross, and where trees tie the node stays flat."""

    def node(start: int, end: int) -> Node:
        children, position = [], start
        while position < end and end - start > 1:
            inside = [e for e in range(position + 2, end + 1) if (position, e) != (start, end)]
            child_end = max((e for e in inside if chart.span_shares[position, e] > 0.5 + 1e-9), default=position + 1)
            children.append(node(position, child_end))
            position = child_end
        return Node(start, end, float(weights[start, end]), children)

    return node(0, chart.length)


def tree_of(pieces: Pieces) -> Node:
    return majority_tree(Chart(pieces.weights), pieces.weights / (pieces.total or 1))


def as_brackets(node: Node, words: Sequence[str]) -> str:
    return f"({' '.join(as_brackets(child, words) for child in node.children)})" if node.children else words[node.start]


def _height(node: Node) -> int:
    return max((1 + _height(child) for child in node.children), default=0)


def as_svg(root: Node, words: Sequence[str], weights: bool = True) -> str:
    """Each node shows its span's weight, and is darker for more."""
    widths = [GAP + FONT * sum(1 if unicodedata.east_asian_width(c) in "WF" else 0.6 for c in word) for word in words]
    edges = list(accumulate(widths, initial=float(MARGIN)))
    floor = MARGIN + LEVEL * _height(root)
    size = {"width": f"{edges[-1] + MARGIN:.0f}", "height": f"{floor + FONT + MARGIN:.0f}"}
    style = {"font-family": "sans-serif", "font-size": str(FONT), "text-anchor": "middle"}
    svg = ElementTree.Element(
        "svg",
        size
        | style
        | {"viewBox": f"0 0 {size['width']} {size['height']}"}
        | {"xmlns": "http://www.w3.org/2000/svg", "role": "img"},
    )

    def add(tag: str, text: str | None = None, /, **attributes: object) -> None:
        ElementTree.SubElement(svg, tag, {k.replace("_", "-"): str(v) for k, v in attributes.items()}).text = text

    def place(node: Node) -> tuple[float, float]:
        if not node.children:
            return round((edges[node.start] + edges[node.end]) / 2, 1), floor
        return round((place(node.children[0])[0] + place(node.children[-1])[0]) / 2, 1), floor - LEVEL * _height(node)

    def draw(node: Node) -> None:
        x, y = place(node)
        for child in node.children:
            child_x, child_y = place(child)
            add("path", d=f"M{x} {y}H{child_x}V{child_y}", stroke="#666", fill="none")
            draw(child)
        if not node.children:
            add("text", words[node.start], x=x, y=y + FONT + 2)
        elif weights and node is not root:
            box = {"x": x - 20, "y": y - 10, "width": 40, "height": 20, "rx": 10}
            add("rect", fill="white", stroke="#666", **box)
            add("rect", fill="#3b82c4", fill_opacity=round(0.7 * node.weight**0.5, 2), **box)
            add("text", f"{node.weight:.2f}", x=x, y=y + 4, font_size=12)

    add("title", as_brackets(root, words))
    add("rect", width="100%", height="100%", fill="white")
    draw(root)
    return ElementTree.tostring(svg, encoding="unicode")
