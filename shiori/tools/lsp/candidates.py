"""Which words may stand at a cursor. Completion lists them; hover and definition look the cursor's own word up."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from shiori.language import reference, syntax
from shiori.language.diagnostics import ContentError
from shiori.language.traits import HANDLERS, Trait
from shiori.machine.source import Source, Span
from shiori.tools.lsp.cursors import Cursor
from shiori.tools.lsp.phrases import start_of
from shiori.tools.lsp.projects import Project
from shiori.tools.lsp.symbols import Symbol, Symbols, built_in, code_and_comment, declared, extension_symbols
from shiori.tools.lsp.texts import texts_for

_ATTRIBUTES = built_in("field", reference.ATTRIBUTE_ENTRIES)
_KINDS = built_in("trait", reference.KIND_ENTRIES)
_KEYWORDS = built_in("keyword", reference.DECLARATIONS | reference.MEMBERS | reference.STATEMENTS | reference.OPERATORS)
_CALLS = {name: entry for name, entry in reference.STATEMENTS.items() if entry.usage.startswith(f"{name}(")}
_COMPONENTS = {axis: Symbol("field", f"vector.{axis}", f"Its component {index}.") for index, axis in enumerate("xyz")}
_INDEX = {"index": Symbol("field", "pointer.index", "Where the pointer is in its array, from 0. `seek` sets it.")}

# A new name follows each of these.
_DECLARING = {"let", "for", "var", "movement", "parameter", "draw", "pointer", *reference.DECLARATIONS} - {"saved"}


def _only(symbols: Symbols, *sorts: str) -> Symbols:
    return {name: symbol for name, symbol in symbols.items() if symbol.sort in sorts}


class Candidates:
    def __init__(self, project: Project, cursor: Cursor, source: Source) -> None:
        self.project, self.cursor, self.source = project, cursor, source
        head = cursor.blocks[0] if cursor.blocks else []
        self.trait = self._trait_named(head[1]) if head[:1] == ["trait"] else None

    def _declaration(self, name: str) -> syntax.Declaration | None:
        with suppress(ContentError):
            found = self.project.module.find(syntax.Name(Span(self.source), name), skip_own=self._extends(name))
            return found[0] if found else None
        return None

    def _extends(self, name: str) -> bool:
        """`trait Ship: Ship` extends the one that it hides."""
        return self.cursor.before == ["trait", name, ":"]

    def _trait_named(self, name: str) -> Trait | None:
        node = self._declaration(name)
        return self.project.traits.get(node) if isinstance(node, syntax.Trait) else None

    def _of_files(self) -> Symbols:
        nodes = {name: self._declaration(name) for name in self.project.module.visible_names if " " not in name}
        return {name: declared(node) for name, node in nodes.items() if node}

    def _members(self, traits: Iterable[Trait], sort: type[syntax.Declaration] = syntax.Declaration) -> Symbols:
        """Of several with one name, the one in this file, or else in one of the author's."""
        members = [each for trait in traits if not trait.node.hidden for each in trait.members_of(sort).values()]
        members.sort(key=lambda each: (each.module is self.project.module, not each.module.in_library))
        nodes = {member.node.name.text: member.node for member in members}
        return {name: declared(node) for name, node in nodes.items()}

    def _fields(self, trait: Trait | None) -> Symbols:
        """Of an object of this trait, or of any."""
        if trait:
            return _ATTRIBUTES | self._members([trait], syntax.Var)
        return self._members(self.project.traits.values(), syntax.Var) | _ATTRIBUTES

    def _signals(self) -> Symbols:
        handlers = (each for trait in self.project.traits.values() for each in trait.handlers.items())
        return {name: declared(handler.node) for name, handler in handlers if name not in HANDLERS}

    def _locals(self) -> Symbols:
        symbols = {}
        for name, (token, phrase) in self.cursor.locals.items():
            span = Span(self.source, *start_of(token), len(token))
            line, column = start_of(phrase.tokens[0])
            usage = code_and_comment(self.source.lines[line - 1][column - 1 :])[0]
            symbols[name] = Symbol("variable", usage.partition("{")[0].partition(";")[0].rstrip(" }"), span=span)
        return symbols

    def _inherited(self) -> Symbols:
        keyword, name, *_ = [*(self.cursor.blocks[1:2] or [[]])[0], "", ""]
        own = self.trait and (self.trait.handlers if keyword == "on" else self.trait.members).get(name)
        if not (own and own.replaced):
            return {}
        return {"inherited": replace(_KEYWORDS["inherited"], sort="function", span=own.replaced.node.name.span)}

    def anything(self) -> Symbols:
        """Later names hide earlier ones, as in the checker. A value cannot be called, so it hides no function."""
        # A command set at the top of a file sees the members of whichever trait calls it.
        is_shared = not self.trait and len(self.cursor.blocks) > 0 and len(self.cursor.blocks[0]) > 1
        own_traits = (trait for trait in self.project.traits.values() if not trait.module.in_library)
        layers = [
            self._members(own_traits) if is_shared else {},
            _KEYWORDS,
            extension_symbols(),
            built_in("function", reference.FUNCTION_ENTRIES | _CALLS) | self._inherited(),
            built_in("constant", reference.VALUES) | _ATTRIBUTES,
            self._of_files(),
            self._members([self.trait] if self.trait else []),
            self._locals(),
        ]
        layers += [_only(layer, "function") for layer in layers] if self.cursor.is_called else []
        return {name: symbol for layer in layers for name, symbol in layer.items()}

    def _after_dot(self) -> Symbols:
        owner, trait = [*self.cursor.before[-2:-1], ""][0], self.trait
        if owner in self.cursor.locals:
            match self.cursor.locals[owner][1].words:
                case ["let", _, "=", "spawn" | "nearest", *rest] | ["for", _, "in", "all", *rest]:
                    return self._fields(self._trait_named(next((word for word in rest if word != "("), "")))
        elif trait and owner in trait.members_of(syntax.Pointer):
            return _INDEX
        elif owner in ("field", "camera", *_ATTRIBUTES) and owner != "parent":
            return _COMPONENTS
        return self._fields(trait) if owner == "self" else self._fields(None) | _COMPONENTS

    def fitting(self) -> Symbols:
        cursor = self.cursor
        if cursor.is_text:
            return texts_for(self.project, cursor)
        match cursor.before, cursor.call:
            case [*_, "."], _:
                return self._after_dot()
            case ["trait", _, ":"], _:
                return _KINDS | _only(self._of_files(), "trait")
            case [*_, "(" | ","], ([*_, "count" | "all" | "nearest"], 0) | ([*_, "is_a"], 1):
                return _KINDS | _only(self._of_files(), "trait")
            case ["on"], _:
                return self._signals() | built_in("event", reference.EVENTS)
            case ["signal"], _:
                return self._signals()
            case ["start" | "stop"], _:
                return {name: each for name, each in self.anything().items() if each.usage.startswith("commands ")}
            case [*_, "as"], _:
                return self._fields(self.trait) | built_in("choice", reference.MEANINGS)
            case [*_, "then"], _:
                return built_in("choice", reference.ENDS)
            case [*_, "spawn"], _:
                return _only(self._of_files(), "trait")
            case [*_, "(" | ","] as words, ([*_, "spawn", name], _) if _depth(words) == 1:
                return self._fields(self._trait_named(name))
            case [*words, "in" | ","], None if "spawn" in words:
                return built_in("function", reference.FORMATIONS)
            case ["glide", *words], None if "over" in words[:-1]:
                return self.anything() | built_in("choice", reference.EASINGS)
            case [], _ if not cursor.blocks:
                return built_in("keyword", reference.DECLARATIONS)
            case [], _ if len(cursor.blocks) == 1 and cursor.blocks[0][0] == "trait":
                openers = ("var", "movement", "parameter", "draw", "pointer", "on", "commands", "function")
                return self._fields(self.trait) | {word: _KEYWORDS[word] for word in openers}
        return self.anything()

    def meant(self) -> Symbol | None:
        """What the cursor's own word stands for."""
        cursor = self.cursor
        symbol = self.fitting().get(cursor.word)
        return symbol if symbol or cursor.is_text or cursor.before[-1:] == ["."] else self.anything().get(cursor.word)

    def completions(self) -> Symbols:
        before = self.cursor.before
        names_something = before and before[-1] in _DECLARING and (len(before) == 1 or before[0] == "saved")
        return {} if names_something and not self.cursor.is_text else self.fitting()

    def called(self) -> tuple[Symbol, int] | None:
        """What the open bracket belongs to, and which argument the cursor is in."""
        if self.cursor.call is None:
            return None
        (*before, name), argument = self.cursor.call
        outer = replace(self.cursor, word=name, before=before, is_text=False, is_called=True, call=None)
        symbol = Candidates(self.project, outer, self.source).meant()
        return (symbol, argument) if symbol and "(" in symbol.usage and symbol.sort in ("function", "event") else None


def _depth(words: list[str]) -> int:
    return sum((word in "([") - (word in ")]") for word in words)
