"""Reading a saved report."""

from __future__ import annotations

from collections import Counter
from os.path import isdir
from pathlib import Path

from turnproof import jsonio
from turnproof.cassette.compression import Undecodable, decompress
from turnproof.errors import InputError
from turnproof.files import is_file
from turnproof.report.migrations import with_diagnosis
from turnproof.results import FORMAT, Run, from_json
from turnproof.validation import validator_in

SCHEMA = Path(__file__).with_name("report.schema.json")
PACKED = "report.json.gz"  # the whole report, beside a report.json that is an outline
_LARGEST_PACKED = 512 << 20


def load_report(path: Path) -> Run:
    """The run in a `report.json`, or in the folder that holds one."""
    path = path / "report.json" if isdir(path) else path  # noqa: PTH112
    data = _read(path)
    if jsonio.as_object(data).get("outline") is True and is_file(path.with_name(PACKED)):
        data = _read(path := path.with_name(PACKED))
    written_as = jsonio.as_int(jsonio.as_object(data).get("format"))
    if written_as is None:
        raise InputError(f"{path} is no turnproof report: it has no `format` number.")
    if written_as > FORMAT:
        raise InputError(f"{path} is format {written_as}, and this turnproof reads up to {FORMAT}. Upgrade turnproof.")
    for misfit in validator_in(SCHEMA).errors(data):
        raise InputError(f"{path} is no valid report: at {misfit.json_path}, {jsonio.clip(misfit.message, 200)}.")
    run = from_json(Run, data)
    if twice := [case_id for case_id, number in Counter(case.id for case in run.cases).items() if number > 1]:
        raise InputError(f"{path} is no valid report: it has the case {twice[0]} twice.")
    if "causes" not in data:
        return with_diagnosis(run)
    listed = {cause.id for cause in run.causes}
    if unlisted := [each.cause for case in run.cases for each in case.findings if each.cause not in listed]:
        raise InputError(f"{path} is no valid report: a finding has the cause `{unlisted[0]}`, which it does not list.")
    shown = {each.cause for case in run.cases for each in case.findings}
    if empty := [cause.id for cause in run.causes if cause.id not in shown and not cause.reproducer]:
        raise InputError(f"{path} is no valid report: the cause `{empty[0]}` has neither a finding nor a reproducer.")
    return run


def _read(path: Path) -> jsonio.Json:
    try:
        return jsonio.parse(decompress(path.read_bytes(), limit=_LARGEST_PACKED))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from None
    except Undecodable as error:
        raise InputError(f"Cannot read {path}: it {error}.") from None
    except jsonio.JsonError as error:
        raise InputError(f"{path} is not JSON: {error}. Name a report.json, or the folder that holds it.") from None
