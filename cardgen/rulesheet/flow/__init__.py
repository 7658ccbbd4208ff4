"""Blocks to strips down a column, in the rulesheet's theme."""
