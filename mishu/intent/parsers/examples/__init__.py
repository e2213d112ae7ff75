"""Reach plug-ins by their examples, and the knowledge base by its documents, with no training."""

from mishu.intent.parsers.examples.matcher import Awaited, PluginMatcher

__all__ = ["Awaited", "PluginMatcher"]
