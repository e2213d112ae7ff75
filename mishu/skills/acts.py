"""What a message can do besides asking for an agent's skill. vocabulary.yaml declares them."""

YES, NO, MORE, RESUME = "dialog.yes", "dialog.no", "dialog.more", "dialog.resume"
AMEND, NARROW, AGAIN = "dialog.amend", "dialog.narrow", "dialog.again"
HUMAN, HELP, SMALLTALK, HOLD = "chat.human", "chat.help", "chat.smalltalk", "chat.hold"
OTHER, IDLE = "chat.other", "chat.idle"
TELL = "message.send"  # words for someone, by no named channel
UNDO = "history.undo"
REWRITE = "prose.rewrite"  # an LLM rewords text that was typed
SAVE_WORKFLOW, RUN_WORKFLOW = "workflow.save", "workflow.run"


def is_dialogue(skill: str) -> bool:
    return skill.startswith("dialog.")


def is_chat(skill: str) -> bool:
    return skill.startswith("chat.")


def is_talk(skill: str) -> bool:
    """Whether it is chat or dialogue, and so asks for no task."""
    return is_chat(skill) or is_dialogue(skill)
