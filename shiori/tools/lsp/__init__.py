"""The language server. Only `server` and `conversion` know the protocol, and need the extra `lsp`."""
