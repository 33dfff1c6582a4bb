"""Mods made from the schema alone, so that a new word or key is tried as soon as it exists."""

import random
from collections import defaultdict
from contextlib import suppress
from functools import cache

from pydantic import ValidationError

from derelict import load_content
from derelict.catalog import value_types as types
from derelict.catalog import walk
from derelict.catalog.schema import keys_of, required_keys
from derelict.crawl.definitions.behaviour import PREFERENCES, WARDS
from derelict.crawl.definitions.rules import OF_ATTACKERS
from derelict.script import BaseRuleHolder, Target

DEEPEST = 3
PASSIVE = ("behaviour", "auras", "modifiers")
KEPT, TRIES = 3, 12
"""How many rules and actions an owner gets, and in how many tries."""

NAMES = (
    "{this}", "{the_model}", "{the_target}", "{the_bearer}", "{the_squad}", "{counter.fuse}",
    "{the_game.fuse}", "{the_model.fuse}", "{dice}", "{number.1}", "{hits.1}", "{add.1}", "{{", "plain",
)  # fmt: skip
"""What a text may hold."""


@cache
def known_texts():
    """What the built-in content writes under each key that takes any name, such as a counter's."""
    found = defaultdict(dict)
    for _, part in walk(load_content().definitions):
        for key, name in keys_of(type(part)).items():
            value = getattr(part, name)
            texts = value if isinstance(value, tuple) else [value]
            found[type(part), key].update((text, None) for text in texts if isinstance(text, str) and text)
    return {key: list(texts) for key, texts in found.items()}


def changed(model, **changes):
    """A copy without the cached properties, which `model_copy` would keep."""
    fields = {name: getattr(model, name) for name in type(model).model_fields}
    return type(model).model_construct(**fields | changes)


class ModWriter:
    """Writes random values, as a modder would in YAML, for any type of the schema."""

    def __init__(self, seed, root, rules):
        self.luck, self.root, self.rules = random.Random(seed), root, rules
        self.definitions = rules.definitions(root)
        self.rule_names = []
        self.written = {}
        """The YAML of the mod."""

    def value(self, wanted, depth, spot=None):
        luck = self.luck
        match wanted:
            case types.TextType(ref=str(kind)):
                return luck.choice(list(getattr(self.definitions, kind.split(".")[-1], ())) or ["none"])
            case types.TextType():
                return self.text(spot)
            case types.NumberType():
                least, most = wanted.bounds.get("minimum", -1000), wanted.bounds.get("maximum", 1000)
                return luck.choice([least, most, *(max(least, min(most, one)) for one in (0, 1, 1, 2, 3, 6))])
            case types.FlagType():
                return luck.random() < 0.5
            case types.ChoiceType():
                return luck.choice(list(wanted.values))
            case types.ListType():
                return [self.value(wanted.item, depth, spot) for _ in range(luck.choice([1, 1, 2]))]
            case types.TableType():
                return {name: self.value(wanted.value, depth) for name in ("one", "other")}
            case types.EitherType():
                return self.value(luck.choice(wanted.arms), depth, spot)
            case types.RecordType():
                return self.record(wanted.model, depth)
            case types.WordType():
                words = [one for one in wanted.base.words.values() if one.rule_set in (None, self.rules.name)]
                plain = [one for one in words if one.numeric and luck.random() < 0.6]
                word = luck.choice(plain or words)
                fields = self.record(word, depth + 1)
                return fields if word.inline else {word.word: fields}
        raise NotImplementedError(f"teach the writer {wanted}")

    def text(self, spot):
        if spot and spot[1] == "rule":
            return self.luck.choice(self.rule_names)
        if spot and spot[1] in ("text", "prompt", "label", "rules_text"):
            return f"It is {self.luck.choice(NAMES)}."
        if spot and spot[1] in ("prefers", "guards") and self.luck.random() < 0.6:
            return self.luck.choice(PREFERENCES if spot[1] == "prefers" else WARDS)
        known = self.definitions
        anything = [known.traits, known.verbs, known.kinds_of_piece]
        usual = known_texts().get(spot)
        return self.luck.choice(usual if usual and self.luck.random() < 0.7 else self.luck.choice(anything))

    def record(self, model, depth):
        fields, luck = types.fields_of(model), self.luck
        chance = 0 if depth >= DEEPEST else 0.45 / max(1, depth)
        keys = required_keys(model)
        if model is Target:
            ways = ["named", "all", "nearest", "farthest", "random", "chosen"]
            keys = [luck.choice([*ways, "named", "all"])]
            keys += [key for key in fields if key not in ways and luck.random() < chance / 4]
        else:
            likely = ["fill_in", *(key.removesuffix("_") for key in getattr(model, "accepts", ()))]
            keys += [
                key
                for key in fields
                if luck.random() < (0.8 if key in likely else chance) and key not in keys
            ]
        data = {key: self.value(fields[key], depth, (model, key)) for key in keys}
        # Loading sets this flag in a mod that is made for today's release.
        return data | {model.braces_flag: True} if model.braces_flag else data

    def passes(self, holder):
        return not any(next(iter(part.faults(self.root)), None) for _, part in [((), holder), *holder.parts])

    def behaviour(self, sample):
        """Rules and actions that pass `check` on an owner like this one: as its fields, and as YAML."""
        fields, written = {"rules": {}, "actions": {}}, {"rules": {}, "actions": {}}
        for number in range(TRIES):
            key, name = self.luck.choice(["rules", "rules", "rules", "actions"]), f"random_{number}"
            self.rule_names = [*fields["rules"], name]
            model = types.fields_of(type(sample))[key].value.model
            shapes = types.fields_of(model)
            # Conditions and costs seldom let a rule run, so most rules have none.
            keys = [one for one in shapes if one in ("when", "do") or self.luck.random() < 0.15]
            data = {one: self.value(shapes[one], 0, (model, one)) for one in keys}
            # So few triggers suit a weapon that chance would seldom find one.
            if "when" in data and "dice" in type(sample).model_fields and self.rules.name == "derelict":
                data["when"] = [self.luck.choice(OF_ATTACKERS)]
            try:
                tried = fields | {key: fields[key] | {name: model.model_validate(data)}}
            except ValidationError:
                continue
            if self.passes(changed(sample, **tried)):
                fields, written[key][name] = tried, data
            if sum(map(len, fields.values())) == KEPT:
                break
        for key in (key for key in PASSIVE if key in types.fields_of(type(sample))):
            self._add_passive(sample, key, fields, written)
        return fields, written

    def _add_passive(self, sample, key, fields, written):
        """A behaviour, an aura or a modifier, if a random one passes `check`."""
        shape = types.fields_of(type(sample))[key]
        model = (shape.value if isinstance(shape, types.TableType) else shape.item).model
        for _ in range(KEPT):
            data = self.record(model, 0)
            with suppress(ValidationError):
                part = model.model_validate(data)
                is_table = isinstance(shape, types.TableType)
                value = {"random": part} if is_table else (part,)
                if self.passes(changed(sample, **fields | {key: value})):
                    fields[key], written[key] = value, {"random": data} if is_table else [data]
                    return

    def card(self, card):
        shapes = types.fields_of(type(card))
        self.rule_names = ["none"]
        for _ in range(TRIES):
            optional = ("when", "if", "worth_it_if", "hidden", "rules_text")
            keys = ["do", *(key for key in optional if self.luck.random() < 0.3)]
            data = {"when": [], "if": [], "worth_it_if": []} | {
                key: self.value(shapes[key], 0, (type(card), key)) for key in keys
            }
            try:
                new = type(card).model_validate(
                    data | {"name": card.name, "deck": card.deck, "kind": card.kind, "count": card.count}
                )
            except ValidationError:
                continue
            if self.passes(new):
                return new, data
        return card, {}

    def mod(self, owners=3):
        """The definitions with new behaviour on every owner of a few kinds, so that a game must meet it."""
        tables = {
            kind: dict(table)
            for kind in type(self.definitions).model_fields
            if isinstance(table := getattr(self.definitions, kind), dict)
            and isinstance(next(iter(table.values()), None), BaseRuleHolder)
        }
        groups = defaultdict(list)
        for kind, table in tables.items():
            for key, one in table.items():
                groups[kind, getattr(one, "kind", ""), None].append(key)
                if getattr(one, "item", None):
                    groups[kind, "", "item"].append(key)
        for (kind, _, part), keys in self.luck.sample(list(groups.items()), owners):
            table, written = tables[kind], self.written.setdefault(kind, {})
            if hasattr(table[keys[0]], "do"):
                for key in self.luck.sample(keys, min(KEPT, len(keys))):
                    table[key], written[key] = self.card(table[key])
                continue
            fields, data = self.behaviour(getattr(table[keys[0]], part) if part else table[keys[0]])
            for key in keys:
                holder = getattr(table[key], part) if part else table[key]
                merged = {
                    name: getattr(holder, name) | new for name, new in fields.items() if isinstance(new, dict)
                }
                holder = changed(holder, **fields | merged)
                # What suits the first of these owners may not suit another.
                if not self.passes(holder):
                    continue
                table[key] = changed(table[key], **{part: holder}) if part else holder
                written[key] = written.get(key, {}) | ({part: data} if part else data)
        return changed(self.definitions, **tables)
