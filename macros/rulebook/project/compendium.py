"""One book's `data/` folder. Each file is read when it is first needed, and only once."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from rulebook.project.assets import Assets
from rulebook.project.conforming import conform
from rulebook.project.drafts import Draft, identify, read_drafts
from rulebook.project.files import name_within, place_of, visible_files
from rulebook.project.inference import Survey
from rulebook.project.inheritance import inherit
from rulebook.project.memory import FORGETFUL, Memory
from rulebook.project.model import Collection, Entry, Field
from rulebook.project.names import Directory, is_id, key_of, label, singular, slug
from rulebook.project.ordering import ordered
from rulebook.project.problems import Place, Problems, Suggestions, suggest
from rulebook.project.schema import Schema, read_schema
from rulebook.project.settings import BookSettings
from rulebook.project.values import Scalar, Value, plain
from rulebook.project.yaml_reader import NOTHING, read_yaml


class Compendium(Mapping[str, Any]):
    """As a mapping, it is what rules read: see `Book.data`."""

    def __init__(
        self, assets: Assets, book: BookSettings, problems: Problems, memory: Memory = FORGETFUL
    ) -> None:
        self.memory = memory
        self.root, self.book, self.problems = assets.settings.root, book, problems
        self.assets = assets
        self.suggestions = Suggestions()
        self.files: dict[str, list[Path]] = {}
        self.schemas: dict[str, Path] = {}
        self.plain: dict[str, Path] = {}
        self.drafted: dict[str, dict[str, Draft]] = {}
        self.directories: dict[str, Directory[Draft]] = {}
        self.collections: dict[str, Collection] = {}
        self.plain_values: dict[str, Value] = {}
        self.records: dict[str, Any] = {}
        self.broken: set[str] = set()
        """Files that could not be read, by collection. Names missing from these are no news."""
        self.discover(self.root / "data" / book.url)

    def discover(self, folder: Path) -> None:
        for path in visible_files(folder):
            first = name_within(path, folder).partition("/")[0].lower()
            stem = first.removesuffix(path.suffix.lower())
            name = stem.removesuffix(".schema").removeprefix("_")
            name = name if is_id(name) else slug(name)
            if path.suffix.lower() not in (".yml", ".yaml"):
                if path.suffix.lower() in (".txt", ".csv", ".json", ""):
                    self.problems.warn(self.place(path), "only .yml and .yaml files are read")
            elif path.name.startswith("_") or stem.startswith("_"):
                own = name_within(path.with_suffix(""), path.parent)
                self.claim(self.plain, own.lower().removeprefix("_"), path)
            elif path.stem.lower().endswith(".schema"):
                self.claim(self.schemas, name, path)
            else:
                self.files.setdefault(name, []).append(path)
        for name in self.plain.keys() & self.files.keys():
            message = f"rules could not tell this file from the collection `{name}`"
            self.problems.add(self.place(self.plain[name]), message, "rename it")
        for name in self.schemas.keys() - self.files.keys():
            message = f"there is no collection `{name}` for this schema"
            self.problems.add(self.place(self.schemas[name]), message, suggest(name, self.files))

    def claim(self, paths: dict[str, Path], name: str, path: Path) -> None:
        if (first := paths.setdefault(name, path)) != path:
            self.problems.add(self.place(path), f"{self.place(first).path} has the same name")

    def place(self, path: Path) -> Place:
        return place_of(path, self.root)

    def read(self, name: str, path: Path) -> Value:
        value = read_yaml(path, self.place(path), self.problems, self.memory)
        if value is None:
            self.broken.add(name)
        return value or NOTHING

    def __iter__(self) -> Iterator[str]:
        return iter(self.files | self.plain)

    def __len__(self) -> int:
        return len(self.files | self.plain)

    def __contains__(self, name: object) -> bool:
        return name in self.files or name in self.plain

    def __getitem__(self, name: str) -> Any:
        if name not in self.records:
            if name in self.files:
                entries = self.collection(name).entries
                self.records[name] = {id: entry.record() for id, entry in entries.items()}
            else:
                self.records[name] = plain(self.typed(name))
        return self.records[name]

    def typed(self, name: str) -> Any:
        """The same data, with each scalar still holding its text."""
        if name in self.files:
            entries = self.collection(name).entries
            return {id: entry.record() | dict(entry.fields) for id, entry in entries.items()}
        if name not in self.plain_values:
            self.plain_values[name] = self.read(name, self.plain[name]) or {}
        return self.plain_values[name]

    def drafts(self, name: str) -> dict[str, Draft]:
        if name not in self.drafted:
            found = [
                draft
                for path in self.files[name]
                for draft in read_drafts(
                    self.read(name, path), name, self.place(path), self.problems
                )
            ]
            self.drafted[name] = identify(found, self.problems)
        return self.drafted[name]

    def directory(self, name: str) -> Directory[Draft]:
        if name not in self.directories:
            directory = self.directories[name] = Directory()
            for draft in self.drafts(name).values():
                directory.add_entry(draft, draft)
        return self.directories[name]

    def find(self, text: str, within: list[str], place: Place) -> Draft | None:
        """The entry that a reference names, from the first of the collections that has one."""
        name = text.removeprefix("[[").removesuffix("]]")
        prefix, _, rest = name.partition("/")
        if rest and key_of(prefix) in within:
            name, within = rest, [key_of(prefix)]
        found = next(filter(None, (self.directory(each).find(name) for each in within)), [])
        if len(found) > 1:
            ids = " or ".join(draft.id for draft in found)
            self.problems.add(place, f"`{name}` names more than one entry", f"write {ids}")
        elif not found and not self.broken.intersection(within):
            hint = self.suggestions.near(name, self.directory(within[0]).names(), within[0])
            self.problems.add(place, f"there is no `{name}` in {within[0]}", hint)
        return found[0] if found else None

    def parent(self, draft: Draft) -> Draft | None:
        assert draft.extends
        within = [draft.collection, *self.files]
        return self.find(draft.extends, within, draft.place.at(draft.extends.line))

    def collection(self, name: str) -> Collection:
        if name not in self.collections:
            version = self.version(name) if self.memory.keeps else None
            self.collections[name] = self.memory.recall(
                version, lambda: replace(self.assemble(name), version=version)
            )
        return self.collections[name]

    def version(self, name: str) -> bytes | None:
        """A digest of all that a collection is made from, erring on the side of more."""

        def sources(*names: str) -> list[tuple[Path, bytes]]:
            paths = [p for n in names for p in (*self.files[n], self.schemas.get(n)) if p]
            return [(path, path.read_bytes()) for path in paths]

        try:
            files = sources(name)
            # One collection depends on another only by a schema's `ref` or an entry's `extends`.
            words = ((b"ref" if p == self.schemas.get(name) else b"extends", t) for p, t in files)
            if any(word in text.lower() for word, text in words):
                files = sources(*self.files)
        except OSError:
            return None
        digest = sha256(repr((self.book, name, [*self.files], [*self.assets.files])).encode())
        for path, text in files:
            digest.update(os.fsencode(path) + b"\0" + text + b"\0")
        return digest.digest()

    def schema(self, name: str) -> Schema:
        if path := self.schemas.get(name):
            value = read_yaml(path, self.place(path), self.problems) or NOTHING
            return read_schema(value, list(self.files), self.place(path), self.problems)
        return Schema(self.place(self.files[name][0]))

    def assemble(self, name: str) -> Collection:
        schema, drafts = self.schema(name), self.drafts(name).values()
        for draft in drafts:
            inherit(draft, self.parent, self.problems)
        finished = [self.conformed(draft, schema) for draft in drafts]
        if schema.fields:
            from rulebook.project.validation import validate  # pydantic is slow to import

            validate(finished, schema.fields, self.problems)
        entries = [self.entry(draft, schema) for draft in finished]
        survey = Survey(finished)
        fields = survey.fields(schema.fields)

        def keys(given: tuple[Scalar, ...]) -> tuple[str, ...]:
            known = ["name", "id", *fields]
            unknown = [key for key in given if key_of(key).removeprefix("-") not in known]
            for key in unknown if name not in self.broken else ():
                message = f"there is no field `{key}`"
                self.problems.add(schema.place.at(key.line), message, suggest(key, known))
            return tuple(key_of(key) for key in given if key not in unknown)

        group = keys(schema.group[:1])
        grouped_by = group[0].removeprefix("-") if group else ""
        if grouped_by in ("name", "id"):
            message = f"`group` takes a field that entries share, not `{grouped_by}`"
            self.problems.add(schema.place.at(schema.group[0].line), message, "use `order`")
        order = keys(schema.order) or (("name",) if name == "glossary" else ())
        columns = survey.columns(fields) if schema.columns is None else keys(schema.columns)
        filters = survey.filters(fields) if schema.filters is None else keys(schema.filters)
        title = schema.title or " ".join(map(label, name.replace("_", "-").split("-")))
        return Collection(
            book=self.book.id,
            id=name,
            title=title,
            singular=schema.singular or ("Term" if name == "glossary" else singular(title)),
            url=f"{self.book.url}{name}/",
            place=self.place(self.files[name][0]),
            fields=fields,
            entries={entry.id: entry for entry in ordered(entries, (*group, *order), fields)},
            columns=tuple(key for key in columns if key in fields),
            filters=tuple(key for key in filters if key in fields),
            group=grouped_by if grouped_by in fields else "",
            declared=bool(schema.fields),
            whole=name not in self.broken,
        )

    def conformed(self, draft: Draft, schema: Schema) -> Draft:
        """A copy, since the entries that extend this one inherit what was typed."""
        fields = {key: value for key, value in draft.fields.items() if value}
        for key in fields.keys() & schema.fields.keys():

            def resolve(text: Scalar, field: Field, key: str = key) -> Scalar:
                found = self.find(text, [field.ref], draft.where(key, text.line))
                return Scalar.of(
                    found.name if found else text, text.line, found.id if found else "?"
                )

            fields[key] = conform(fields[key], schema.fields[key], resolve)
        return replace(draft, fields=fields)

    def entry(self, draft: Draft, schema: Schema) -> Entry:
        image = ""
        if isinstance(path := draft.fields.get("image"), Scalar):
            where = draft.where("image", path.line)
            if image := self.assets.image(path, self.book, where, self.problems):
                del draft.fields["image"]
        for key in draft.origins.keys() - {"default", "name", *draft.keys, *schema.fields}:
            message = f"`origin` names `{key}`, which {draft.name} does not have"
            hint = suggest(key, ["default", *draft.fields])
            self.problems.add(draft.place.at(draft.keys["origin"].line), message, hint)
        return Entry(
            book=self.book.id,
            collection=draft.collection,
            id=draft.id,
            name=draft.name,
            url=f"{self.book.url}{draft.collection}/{draft.id}/",
            place=draft.place,
            fields=draft.fields,
            aliases=draft.aliases,
            formerly=tuple(map(str, draft.formerly)),
            image=image,
            origins={"default": schema.origin} | draft.origins if schema.origin else draft.origins,
            inherited=draft.inherited,
            extends=(draft.parent.collection, draft.parent.id) if draft.parent else None,
        )
