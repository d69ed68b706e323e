"""Stored responses, in memory and optionally in a log file that outlives the process."""

from dataclasses import asdict, dataclass
from pathlib import Path

from gateway.core import Item, dumps, loads


@dataclass
class Record:
    document: dict
    earlier: list
    input: list
    output: list

    @property
    def history(self):
        return [*self.earlier, *self.input, *self.output]


class Store:
    def __init__(self, path=None):
        self.records = {}
        self._path = Path(path) if path else None
        if self._path and self._path.exists():
            for line in self._path.read_text().splitlines():
                self._restore(*loads(line))

    def put(self, response_id, record):
        """Store a record; None deletes."""
        self.records[response_id] = record
        if self._path:
            with self._path.open("a") as log:
                print(dumps([response_id, record and asdict(record)], ensure_ascii=True), file=log)

    def _restore(self, response_id, saved):
        if saved:
            items = ([Item(**item) for item in saved[part]] for part in ("earlier", "input", "output"))
            saved = Record(saved["document"], *items)
        self.records[response_id] = saved
