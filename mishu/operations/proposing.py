"""Ask an LLM how to fix some misread requests."""

from mishu.intent.markup import parse
from mishu.llm import LLMUnavailable
from mishu.operations.fixes import Fix
from mishu.operations.loaded_versions import LoadedVersion, LoadedVersions
from mishu.operations.nobody import OPERATOR
from mishu.operations.refusals import NoLLM

_MOST_SHOWN = 5


async def propose(
    editions: LoadedVersions, edition: LoadedVersion, requests: list[str], hint: str
) -> Fix:
    """The model sees the redacted requests and the operator's hint. Nothing is stored."""
    requests, menu = list(dict.fromkeys(requests))[:_MOST_SHOWN], editions.menu

    def check(mend: Fix) -> None:
        if mend.example:
            example = parse(mend.example)
            if example.text not in requests:
                raise ValueError("without its markup, the example must be one of the requests")
            if unknown := {clause.skill for clause in example.clauses} - menu.skills.keys():
                raise ValueError(f"there is no skill {min(unknown)}")

    skills = [
        {"id": id, "description": skill.description, "slots": sorted(menu.slots(id))}
        for id, skill in menu.skills.items()
        if not menu.is_plug_in(id)
    ]
    values = {"requests": requests, "hint": hint, "skills": skills}
    try:
        with editions.models.prompted(edition.prompts):
            return await editions.models.structured(OPERATOR.id, "propose", values, Fix, check)
    except LLMUnavailable as error:
        known = {
            "unset": "No language model is configured (llm.models).",
            "private": "llm.keep_content_local is on, so no request is sent to a model for review.",
        }
        raise NoLLM(known.get(error.why, f"The model proposed nothing: {error}.")) from None
    finally:
        editions.models.forget(OPERATOR.id)
