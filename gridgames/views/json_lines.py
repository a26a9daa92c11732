"""The JSON protocol: one command a line in, one object a line out."""

import sys

import msgspec
from msgspec.structs import replace

from gridgames.core.errors import BadInput
from gridgames.play.processor import CommandProcessor
from gridgames.play.report import Report
from gridgames.views.lines import read_line


def play(run: CommandProcessor) -> None:
    _send(run.report())
    while not run.over:
        try:
            line = read_line()
            if line is None:
                return
            run.submit(line)
        except BadInput as error:
            _send(replace(run.report(), events=[], error=str(error)))
        else:
            _send(run.report())


def _send(report: Report) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    sys.stdout.buffer.flush()
