"""Match a whole request to an example, through the rewordings that keep its meaning."""

from mishu.intent.parsers.reworded.fitting import Fit, fit
from mishu.intent.parsers.reworded.shapes import Part, Role, Shape
from mishu.intent.parsers.reworded.values import Said

__all__ = ["Fit", "Part", "Role", "Said", "Shape", "fit"]
