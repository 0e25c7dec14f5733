"""Reading a report back. Parsing it as XML also shows that every tag is closed and all text is escaped."""

import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np


class Page:
    def __init__(self, path):
        self.source = Path(path).read_text(encoding="utf-8")
        self.root = ElementTree.fromstring(re.sub("<meta[^>]*>", "", self.source))
        self.text = " ".join(self.root.find("body").itertext())
        self.sections = {section.findtext("h2"): section for section in self.root.iter("section")}
        assert not re.search(r"\b(nan|inf)\b", self.source)

    def words(self, title):
        return [text.text for text in self.sections[title].iter("text")]

    def table(self, title):
        """The rows of a section's table, without the cells that hold no text."""
        return [[cell.text for cell in row if cell.text] for row in self.sections[title].iter("tr")]

    def fills(self, title):
        return [mark.get("fill") for mark in self.sections[title].iter("path")]

    def dots(self):
        """The map's dots, by colour."""
        return {
            path.get("stroke"): np.array(re.findall(r"M(\d+) (\d+)", path.get("d")), float).reshape(-1, 2)
            for path in self.sections["Map"].find("svg").iter("path")
        }

    def metres_per_pixel(self):
        length, unit = list(self.sections["Map"].find("svg").iter("text"))[-1].text.split()
        ends = corners(list(self.sections["Map"].find("svg").iter("polyline"))[-1])[:, 0]
        return float(length.replace(",", "")) * {"m": 1, "km": 1000}[unit] / np.ptp(ends)


def corners(polyline):
    return np.array([corner.split(",") for corner in polyline.get("points").split()], float)
