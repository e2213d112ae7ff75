"""Tools from an installed Python package, found by its entry point."""

from importlib import invalidate_caches
from importlib.metadata import entry_points

import structlog

from mishu.config.extensions import PythonExtension
from mishu.extensions.tool import ExtensionError, Tool

GROUP = "mishu.plugins"

log = structlog.get_logger()


def load(extension: PythonExtension) -> list[Tool]:
    """Imports the package, so it blocks."""
    invalidate_caches()  # it may have been installed since Mishu started
    installed = entry_points(group=GROUP)
    name = extension.entry_point
    if name not in installed.names:
        known = ", ".join(sorted(installed.names)) or "none"
        raise ExtensionError(f"no entry point {name} in the group {GROUP} (installed: {known})")
    try:
        tools = list(installed[name].load()(dict(extension.options)))
    except Exception as error:  # its message may quote an option, and options may be secrets
        log.exception("plug-in failed to load", entry_point=name)
        raise ExtensionError(f"{name} raised {type(error).__name__}; see the log") from None
    if not all(isinstance(tool, Tool) for tool in tools):
        raise ExtensionError(f"{name} must return a list of mishu.plugin.Tool")
    return tools
