"""Answers a question that names no source, from wherever the answer is."""
