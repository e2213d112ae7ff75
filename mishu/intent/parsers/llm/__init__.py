"""Asking an LLM what a message means."""
