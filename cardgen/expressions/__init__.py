"""Jinja expressions and documents, evaluated within a budget."""

from cardgen.expressions.expression import Expression, Scope, dynamic

__all__ = ["Expression", "Scope", "dynamic"]
