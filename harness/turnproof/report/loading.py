"""Reading a saved report."""

from __future__ import annotations

from collections import Counter
from os.path import isdir
from pathlib import Path

from turnproof import jsonio
from turnproof.cassette.compression import Undecodable, decompress
from turnproof.errors import InputError
from turnproof.files import is_file
from turnproof.migrations.reports import migrated_run
from turnproof.results import FORMAT, Run
from turnproof.validation import validator_in

SCHEMA = Path(__file__).with_name("report.schema.json")
PACKED = "report.json.gz"  # the whole report, alone or beside a report.json that is an outline
_LARGEST_PACKED = 512 << 20


def load_report(path: Path) -> Run:
    """The run in a `report.json`, or in the folder that holds one."""
    if isdir(path):  # noqa: PTH112
        path = _report_in(path)
    data = _read(path)
    if jsonio.as_object(data).get("outline") is True and is_file(path.with_name(PACKED)):
        path = path.with_name(PACKED)
        data = _read(path)
    _check_form(data, path)
    run = migrated_run(data)
    _check_causes(run, path)
    return run


def _report_in(folder: Path) -> Path:
    plain, packed = folder / "report.json", folder / PACKED
    return packed if is_file(packed) and not is_file(plain) else plain


def _check_form(data: jsonio.Json, path: Path) -> None:
    written_as = jsonio.as_int(jsonio.as_object(data).get("format"))
    if written_as is None:
        raise InputError(f"{path} is no turnproof report: it has no `format` number.")
    if written_as > FORMAT:
        raise InputError(f"{path} is format {written_as}, and this turnproof reads up to {FORMAT}. Upgrade turnproof.")
    if misfits := validator_in(SCHEMA).errors(data):
        raise _invalid(path, f"at {misfits[0].json_path}, {jsonio.clip(misfits[0].message, 200)}")
    for case_id, number in Counter(case["id"] for case in data["cases"]).items():
        if number > 1:
            raise _invalid(path, f"it has the case {case_id} twice")


def _check_causes(run: Run, path: Path) -> None:
    listed = {cause.id for cause in run.causes}
    with_findings = set()
    for case in run.cases:
        for finding in case.findings:
            if finding.cause not in listed:
                raise _invalid(path, f"a finding has the cause `{finding.cause}`, which it does not list")
            with_findings.add(finding.cause)
    for cause in run.causes:
        if cause.id not in with_findings and not cause.reproducer:
            raise _invalid(path, f"the cause `{cause.id}` has neither a finding nor a reproducer")


def _invalid(path: Path, why: str) -> InputError:
    return InputError(f"{path} is no valid report: {why}.")


def _read(path: Path) -> jsonio.Json:
    try:
        data = path.read_bytes()
        if path.suffix.lower() == ".gz":
            data = decompress(data, "gzip", limit=_LARGEST_PACKED)
        return jsonio.parse(data)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from None
    except Undecodable as error:
        raise InputError(f"Cannot read {path}: it {error}.") from None
    except jsonio.JsonError as error:
        raise InputError(f"{path} is not JSON: {error}. Name a report.json, or the folder that holds it.") from None
