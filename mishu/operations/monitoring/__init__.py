"""Seeing inside: a finished turn becomes a trace, a log line, metrics and spans, in one place."""
