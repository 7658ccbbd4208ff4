"""A setting is a key or a flag, declared once. The loaders, the JSON Schemas and the command line all read that."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field, fields
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.base.json_schema import Schema, described
from cardgen.base.values import Value, printed


class Reader(NamedTuple):
    """A type of value: its JSON Schema, and a function that converts what was written or raises a Problem.

    A reader with no function is for a key that the code around it reads, together with other keys.
    """

    schema: Schema
    read: Callable[..., Value] = lambda value: value
    # What stands for the value in --help.
    metavar: str = ""


class Setting(NamedTuple):
    """`default` is a value as the reader gives it. `default_text` words it, where printing it would not do."""

    reader: Reader
    help: str
    default: Value = None
    default_text: str = ""

    @property
    def shown_default(self) -> str:
        parts = self.default if isinstance(self.default, tuple) else [self.default]
        return self.default_text or ",".join(map(printed, parts))

    @property
    def description(self) -> str:
        return f"{self.help} Default: {self.shown_default}." if self.shown_default else self.help


Settings = Mapping[str, Setting]


def reader(schema: Schema, metavar: str = "") -> Callable[[Callable[..., Value]], Reader]:
    """Make a Reader of the decorated function."""
    return lambda read: Reader(schema, read, metavar)


@reader({"type": "boolean"})
def switch(value: Value) -> bool:
    """A flag that takes no value on the command line."""
    if not isinstance(value, bool):
        raise Problem(f"`{printed(value)}` is not true or false", hint="write true or false", code="bad-value")
    return value


def flag(reader: Reader, help: str, default: Value = None, default_text: str = "") -> Any:
    """A field of a dataclass that is also a Setting. On the command line, `base_url` is --base-url."""
    return field(default=default, metadata={"setting": Setting(reader, help, default, default_text)})


def flags_of(cls: type[Any]) -> dict[str, Setting]:
    return {item.name: item.metadata["setting"] for item in fields(cls)}


def read_keys(written: Mapping[str, Value], settings: Settings, *context: object) -> dict[str, Any]:
    """The value of each key that is written, read in the order of `settings`. Readers also get `context`."""
    return {key: setting.reader.read(written[key], *context) for key, setting in settings.items() if key in written}


def defaults_of(settings: Settings) -> dict[str, Any]:
    return {key: setting.default for key, setting in settings.items() if setting.default is not None}


def record(settings: Settings, required: Iterable[str] = (), closed: bool = True) -> Schema:
    """The schema of a mapping with these keys. One that is not `closed` may have others too."""
    properties = {key: described(setting.reader.schema, setting.description) for key, setting in settings.items()}
    schema: Schema = {"type": "object", "properties": properties}
    if required:
        schema["required"] = list(required)
    return schema | {"additionalProperties": False} if closed else schema
