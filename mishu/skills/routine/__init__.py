"""Routine wording with no LLM: read what is asked for, and fill a template with it."""
