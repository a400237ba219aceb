"""The optional dependencies."""


def missing_extra(what: str, extra: str) -> str:
    """Says how to install the extra that `what` needs."""
    commands = f'pip install "shiori-stg[{extra}]", or in a clone pip install -e ".[{extra}]"'
    return f"{what} needs the extra `{extra}`: {commands}"
