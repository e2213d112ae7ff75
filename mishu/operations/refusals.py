"""Why an operator's request is turned down. Each message is complete, and safe to show."""


class Refusal(Exception):
    status: int
    code: str


class Unknown(Refusal):
    """What it names does not exist."""

    status, code = 404, "unknown"


class Invalid(Refusal):
    """What it holds cannot be used."""

    status, code = 422, "invalid"


class OutOfTurn(Refusal):
    """Something else must happen first."""

    status, code = 409, "out_of_turn"


class NoLLM(Refusal):
    """It needs a language model, and none gave an answer."""

    status, code = 409, "no_model"


class UnknownTrace(Unknown):
    code = "unknown_trace"

    def __init__(self, trace_id: str) -> None:
        super().__init__(f"There is no trace {trace_id!r}.")
