"""What a situation says."""

from derelict.catalog import Schema


class Situation(Schema):
    map: str
