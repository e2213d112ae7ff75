"""The user on whose behalf an operator tries a sentence."""

from mishu.profiles.model import User

#: With no accounts or contacts, and a model budget that is no real user's.
OPERATOR = User(id="", name="operator")
