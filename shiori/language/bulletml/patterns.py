"""Which elements of a file run. Once a `Pattern` is made, they all have their parts and their targets."""

from shiori.language.bulletml.elements import ACTIONS, BULLETS, COMMANDS, VALUES, Element, descendants, reached
from shiori.language.bulletml.formulas import Formula
from shiori.language.diagnostics import Report, did_you_mean, error


def _from(parent: Element, child: Element) -> list[Element]:
    """libbulletml runs on from the bullet of a fire, or the action of a repeat, into any commands after it."""
    return [each for each in parent.children[parent.children.index(child) :] if each.tag in (*COMMANDS, *BULLETS)]


class Pattern:
    def __init__(self, root: Element) -> None:
        self.root, self.is_horizontal = root, root.type == "horizontal"
        written = {element: element.children for element in descendants(root)}
        # Of two with one label, the later is meant.
        self._labelled = {(each.tag, each.label): each for each in written if each.label is not None}
        self.tops = [each for each in written if each.tag == "action" and (each.label or "").startswith("top")]
        if not self.tops:
            hint = 'the emitter runs each of those: <action label="top">'
            raise error(root.span, "this pattern has no action whose label begins with 'top'", hint)

        self._report = Report()
        self.running = reached(self.tops, self._settle)
        self._report.raise_if_any()
        running = set(self.running)
        self.unused = [
            child
            for element, children in written.items()
            for child in children
            if child not in running and (element is root or element in running)
        ]

    def _target(self, reference: Element) -> Element:
        tag, label = reference.tag.removesuffix("Ref"), reference.label
        if label is None:
            raise error(reference.span, f"this <{reference.tag}> has no label")
        if (tag, label) not in self._labelled:
            hint = did_you_mean(label, [each or "" for kind, each in self._labelled if kind == tag])
            raise error(reference.span, f"there is no <{tag}> with the label '{label}'", hint)
        return self._labelled[tag, label]

    def _fired_again(self, bullet: Element) -> Element:
        """A bullet with no fire of its own takes what it lacks from the last shot."""
        own = self._target(bullet) if bullet.tag == "bulletRef" else bullet
        lacking = [tag for tag in ("speed", "direction") if not own.first(tag)]
        values = [Element(tag, bullet.span, "sequence", formula=Formula("0", bullet.span)) for tag in lacking]
        return Element("fire", bullet.span, children=[*values, bullet])

    def _parts(self, element: Element) -> list[Element | None]:
        """The children that libbulletml looks at. It passes over any other."""
        first, part = element.first, element.part
        match element.tag:
            case "action":
                for child in element.children:
                    if child.tag not in (*COMMANDS, *BULLETS):
                        raise error(child.span, f"an <action> cannot hold a <{child.tag}>")
                return [self._fired_again(each) if each.tag in BULLETS else each for each in element.children]
            case "bullet":
                return [first("speed"), first("direction"), *element.all(*ACTIONS)]
            case "fire":
                bullet, *commands = _from(element, part(*BULLETS))
                if not commands:
                    return [first("speed"), first("direction"), bullet]
                fire = Element("fire", element.span, children=[*element.all("speed", "direction"), bullet])
                element.tag, element.children = "action", [fire, *commands]
                return self._parts(element)
            case "repeat":
                body = _from(element, part(*ACTIONS))
                return [part("times"), body[0] if len(body) == 1 else Element("action", element.span, children=body)]
            case "changeDirection":
                return [part("direction"), part("term")]
            case "changeSpeed":
                return [part("speed"), part("term")]
            case "accel":
                return [first("horizontal"), first("vertical"), part("term")]
            case "actionRef" | "bulletRef" | "fireRef":
                return [*element.all("param")]
        return []

    def _settle(self, element: Element) -> list[Element]:
        """Drops the children that do not count, and returns what the element leads to."""
        with self._report.collecting():
            if element.tag in VALUES and not element.formula:
                raise error(element.span, f"this <{element.tag}> is empty", "give it a number or an expression")
            element.children = [child for child in self._parts(element) if child]
            if element.tag.endswith("Ref"):
                element.target = self._target(element)
                return [*element.children, element.target]
            return element.children
        return []
