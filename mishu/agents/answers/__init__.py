"""Answers to questions that name no source."""
