"""Does what a page says, in the current folder."""

import os
import shlex
import shutil
from itertools import takewhile
from pathlib import Path

from tests.running import invoke

SHELLS = ("", "sh", "bash", "console")


def command_lines(step):
    """The words of each command in a shell block, up to any pipe or redirection."""
    lines = step.text.replace("\\\n", " ").splitlines() if step.language in SHELLS else []
    for command in (part for line in lines for part in line.split(" && ")):
        if words := list(takewhile(lambda word: word not in ("|", ">"), shlex.split(command, comments=True))):
            yield words


def arrange_files(page, step):
    """The part of a step that only saves, copies or changes folder."""
    if step.language == "copy":
        shutil.copy(page.parent / step.text, ".")
    elif step.file and step.language != "picture":
        Path(step.file).parent.mkdir(parents=True, exist_ok=True)
        Path(step.file).write_text(step.text, encoding="utf-8")
    for program, *arguments in command_lines(step):
        if program == "mkdir":
            Path(arguments[-1]).mkdir()
        elif program == "shiori" and arguments[0] == "new":
            result = invoke(*arguments)
            assert result.exit_code == 0, result.output
        elif program == "cd" and Path(arguments[0]).is_dir():
            os.chdir(arguments[0])
