"""Running commands and writing files in tests."""

from pathlib import Path

from typer.testing import CliRunner

from shiori.cli import app


def invoke(*arguments):
    """Runs `shiori` in this process."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def command(*arguments, status=0):
    """As `invoke`, and checks the exit status."""
    result = invoke(*arguments)
    assert result.exit_code == status, result.output
    return result


def write_files(folder, files):
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return Path(folder)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }
